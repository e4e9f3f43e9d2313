import type english from '../../public/_locales/en/messages.json';

/** Each language by its own name. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', ja: '日本語' } as const;

export type Locale = keyof typeof LANGUAGES;
export type MessageKey = keyof typeof english;
export type Catalogue = Record<MessageKey, { message: string }>;

/** The catalogue for a language tag such as "de-CH", or English. */
export function matchLocale(tag: string): Locale {
  const language = tag.toLowerCase().split(/[-_]/, 1)[0] ?? '';
  return Object.hasOwn(LANGUAGES, language) ? (language as Locale) : 'en';
}
