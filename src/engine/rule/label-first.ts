import type { Subject } from '../model/finding';
import { findRun } from './text/match';
import { originalSpan, type Reading } from './text/reading';
import { inAnyReading, readTexts, withoutSpans } from './text/texts';

/** Whether the name starts with the label's words, as some speech software needs. */
export function startsWithLabel(subject: Subject): boolean {
  const {
    parts: [first],
    name,
  } = readTexts(withoutSpans(subject, subject.layout?.icons ?? []));
  // The rule may drop words in brackets, but "(3) Inbox" does not start with "Inbox".
  const skipsBrackets = (reading: Reading): boolean =>
    /[)）﹚]/.test(subject.accessibleName.slice(0, originalSpan(reading, { start: 0, end: 1 }).start));
  const leads = (label: Reading, reading: Reading): true | undefined =>
    (findRun(label, reading) === 0 && !skipsBrackets(reading)) || undefined;
  return !first || inAnyReading(first, name, leads) === true;
}
