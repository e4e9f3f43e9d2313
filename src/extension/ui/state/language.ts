import { computed, effect } from '@preact/signals';
import { matchLocale, type Locale } from '../../../i18n/catalogue';
import { createTranslator, type Translator } from '../../../i18n/translator';
import { loadCatalogue } from '../../catalogues';
import type { Backend, Library } from '../../messages/requests';
import { attempt } from './feedback';
import type { Store } from './store';

export const localeOf = (backend: Backend, library: Library): Locale =>
  matchLocale(library.locale ?? backend.browserLanguage);

export async function translatorFor(locale: Locale): Promise<Translator> {
  return createTranslator(locale, await loadCatalogue(locale));
}

export function setLocale(store: Store, locale: Locale): Promise<boolean> {
  return attempt(store, () => store.backend.send('setLocale', { locale }));
}

/** Changes the translator whenever another language is stored, by this panel or any other. */
export function followLanguage(store: Store): void {
  const wanted = computed(() => localeOf(store.backend, store.library.value));
  effect(() => {
    const locale = wanted.value;
    if (locale === store.translator.peek().locale) return;
    void attempt(store, async () => {
      const translator = await translatorFor(locale);
      if (locale === wanted.value) store.translator.value = translator;
    });
  });
}
