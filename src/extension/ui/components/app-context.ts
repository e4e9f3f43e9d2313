import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator';
import type { App } from '../state/app';

export const AppContext = createContext<App | undefined>(undefined);

export const useApp = (): App => useContext(AppContext) as App;

export const useTranslator = (): Translator => useApp().library.translator.value;
