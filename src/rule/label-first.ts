import type { Subject } from '../model/finding';
import { findRun } from './match';
import { inAnyReading, readTexts, withoutSpans } from './readings';

/** Whether the name starts with the label's words, as some speech software needs. */
export function startsWithLabel(subject: Subject): boolean {
  const {
    parts: [first],
    name,
  } = readTexts(withoutSpans(subject, subject.layout?.icons ?? []));
  return (
    !first || inAnyReading(first, name, (label, nameReading) => findRun(label, nameReading) === 0 || undefined) === true
  );
}
