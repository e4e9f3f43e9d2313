import type { Catalogue, Locale } from '../i18n/catalogue';

/** Read from the extension's own files, since `browser.i18n` cannot switch language at run time. */
export async function loadCatalogue(locale: Locale): Promise<Catalogue> {
  return (await fetch(`/_locales/${locale}/messages.json`)).json();
}
