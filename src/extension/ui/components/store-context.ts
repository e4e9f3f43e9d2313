import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator';
import type { Store } from '../state/store';

export const StoreContext = createContext<Store | undefined>(undefined);

export const useStore = (): Store => useContext(StoreContext) as Store;

export const useTranslator = (): Translator => useStore().translator.value;
