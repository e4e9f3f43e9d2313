import { foldCase, prepare } from './text/prepare';
import { read, wordsOf } from './text/reading';

const namesByLocale = new Map<string, Set<string>>();

const firstWord = (text: string): string | undefined =>
  wordsOf(read(prepare(text, { fold: foldCase, keepBrackets: true })))[0];

function calendarNames(locale: string): Set<string> {
  const pairs = new Set<string>();
  const addPairs = (part: 'month' | 'weekday', dates: Date[], context: Intl.DateTimeFormatOptions = {}): void => {
    const [short = [], long = []] = (['short', 'long'] as const).map((width) => {
      const format = new Intl.DateTimeFormat(locale, { ...context, [part]: width, calendar: 'gregory' });
      return dates.map((date) => firstWord(format.formatToParts(date).find(({ type }) => type === part)?.value ?? ''));
    });
    short.forEach((word, index) => pairs.add(`${word} ${long[index]}`));
  };
  const months = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 15));
  const week = Array.from({ length: 7 }, (_, day) => new Date(2001, 0, 1 + day));
  addPairs('month', months);
  // Many languages inflect a month that follows a day.
  addPairs('month', months, { day: 'numeric' });
  addPairs('weekday', week);
  return pairs;
}

/** Whether two folded words are the short and long name of one month or weekday, in `lang` or in English. */
export function isShortCalendarName(short: string, long: string, lang: string): boolean {
  // Pages carry malformed tags such as "en_US", on which Intl throws. British English has "Sept".
  return [/^[a-z]{2,3}(?![a-z])/i.exec(lang)?.[0] ?? 'en', 'en', 'en-GB'].some((locale) => {
    const names = namesByLocale.get(locale) ?? calendarNames(locale);
    namesByLocale.set(locale, names);
    return names.has(`${short} ${long}`);
  });
}
