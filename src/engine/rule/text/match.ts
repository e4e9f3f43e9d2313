import { EDGE, HYPHEN, JOINS, SPLITS, UNCLEAR, type Reading } from './reading';
import { inAnyReading, type Texts } from './texts';

/** Widens what a gap allows, to ask whether the name would hold the label if some difference did not count. */
export type Leniency = (gap: number) => number;

const ANYTHING = JOINS | SPLITS | EDGE;

const STRICT: Leniency = (gap) => gap;
export const HYPHENS_MAY_JOIN: Leniency = (gap) => (gap & HYPHEN ? gap | JOINS : gap);
export const UNCLEAR_BOUNDARIES: Leniency = (gap) => (gap & UNCLEAR ? ANYTHING : gap);
export const ANY_EDGE: Leniency = (gap) => gap | EDGE;
export const ANY_WORD_BREAKS: Leniency = (gap) => gap | JOINS | SPLITS;

export function gapsAgree(first: number, second: number): boolean {
  return (first & second & (JOINS | SPLITS)) !== 0;
}

/** Every offset at which `needle` stands in `text`. Knuth–Morris–Pratt, as `indexOf` is quadratic on repetitive text. */
function occurrences(needle: string, text: string): number[] {
  const fallback = [0];
  const extend = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && needle.charCodeAt(length) !== code) length = fallback[length - 1] ?? 0;
    return needle.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let index = 1; index < needle.length; index++)
    fallback.push(extend(fallback[index - 1] ?? 0, needle.charCodeAt(index)));

  const offsets: number[] = [];
  for (let index = 0, matched = 0; index < text.length; index++) {
    matched = extend(matched, text.charCodeAt(index));
    if (matched === needle.length) offsets.push(index + 1 - matched);
  }
  return offsets;
}

/** The offset in the name's letters at which the label's words stand, next to each other and in order. */
export function findRun(label: Reading, name: Reading, leniency: Leniency = STRICT): number | undefined {
  const { length } = label.letters;
  if (!name.letters.includes(label.letters.slice(0, 32))) return undefined;
  const nameGap = (index: number): number => leniency(name.gaps[index] ?? 0);
  const clashes = (start: number, index: number): boolean =>
    index > 0 && index < length && !gapsAgree(leniency(label.gaps[index] ?? 0), nameGap(start + index));

  // Where the last occurrence differed in a word break. In repetitive text the next differs there too, so looking
  // there first keeps the search linear.
  let labelClash = 0;
  let nameClash = 0;
  for (const start of occurrences(label.letters, name.letters)) {
    if (!(nameGap(start) & nameGap(start + length) & EDGE)) continue;
    if (clashes(start, labelClash) || clashes(start, nameClash - start)) continue;
    let index = length - 1;
    while (index > 0 && !clashes(start, index)) index--;
    if (index === 0) return start;
    labelClash = index;
    nameClash = start + index;
  }
  return undefined;
}

export function nameHoldsLabel({ parts, name }: Texts, leniency: Leniency = STRICT): boolean {
  return parts.every(
    (part) => inAnyReading(part, name, (label, nameReading) => findRun(label, nameReading, leniency)) !== undefined,
  );
}
