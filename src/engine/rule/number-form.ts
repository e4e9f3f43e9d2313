import type { Subject } from '../model/finding';

/**
 * What each language writes straight after a number to make it an ordinal. One that puts a period or hyphen between
 * needs no entry.
 */
const ORDINAL_ENDINGS: Record<string, string> = {
  ca: 'r|n|t|è|a',
  en: 'st|nd|rd|th',
  es: 'º|ª|er|[rdtvmn][oa]',
  fr: 'er|re|ère|e|ème|nde?|ᵉʳ?|ʳᵉ',
  ga: 'ú',
  it: 'º|ª',
  nl: 'e|ste|de',
  pt: 'º|ª',
};

/** Zeros after a decimal or thousands separator are part of the value. Those of a date such as 05.03.2027 are not. */
const LEADING_ZEROS = /(?<!\d|\d[.,])0+(?=\d)|(?<=\d\.)0(?=\d\.\d)/g;

/** The comparison ignores this character, so putting it in place of others keeps the offsets of a layout true. */
const WORD_JOINER = '\u2060';
const blanked = (text: string): string => WORD_JOINER.repeat(text.length);

/** The subject with the leading zeros and ordinal endings of both its texts taken out, if it has any. */
export function withBareNumbers(subject: Subject): Subject | undefined {
  if (!/\d/.test(subject.visibleLabel)) return undefined;
  const language = subject.lang.toLowerCase().split('-', 1)[0] || 'en';
  const endings = Object.hasOwn(ORDINAL_ENDINGS, language) && ORDINAL_ENDINGS[language];
  const ending = endings && new RegExp(`(?<=\\d)(?:${endings})(?![\\p{L}\\p{N}])`, 'giu');
  const bare = (text: string): string =>
    (ending ? text.replace(ending, blanked) : text).replace(LEADING_ZEROS, blanked);
  const [visibleLabel, accessibleName] = [bare(subject.visibleLabel), bare(subject.accessibleName)];
  const isUnchanged = visibleLabel === subject.visibleLabel && accessibleName === subject.accessibleName;
  return isUnchanged ? undefined : { ...subject, visibleLabel, accessibleName };
}
