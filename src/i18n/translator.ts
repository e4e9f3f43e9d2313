import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue, Locale, MessageKey } from './catalogue';

export type Values = Record<string, string | number>;

export interface Translator {
  (key: MessageKey, values?: Values): string;
  locale: Locale;
}

export function createTranslator(locale: Locale, catalogue: Catalogue): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const translate = (key: MessageKey, values?: Values): string => {
    const { message } = catalogue[key];
    if (!values) return message;
    const format = formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    return String(format.format(values));
  };
  return Object.assign(translate, { locale });
}
