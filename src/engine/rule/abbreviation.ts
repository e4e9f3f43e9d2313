import { isShortCalendarName } from './calendar';
import { findRun, gapsAgree } from './text/match';
import { AMPERSAND, EDGE, PERIOD, type Reading } from './text/reading';
import { inAnyReading, type Texts } from './text/texts';

export interface Abbreviation {
  short: string;
  long: string;
}

/** A partial match: how far it has come in each text, and the abbreviations it has assumed, latest first. */
interface Attempt {
  inLabel: number;
  inName: number;
  assumed?: Assumption;
  /** The ampersand at this point has already been matched with a word. */
  afterAmpersand?: boolean;
}

interface Assumption extends Abbreviation {
  earlier?: Assumption;
}

/** Real text needs two or three steps a letter. The cap keeps repetitive text linear. */
const STEPS_PER_LETTER = 16;
const LONGEST_CALENDAR_ABBREVIATION = 6;

const gapAt = ({ gaps }: Reading, index: number): number => gaps[index] ?? 0;

function wordAt(reading: Reading, start: number): string {
  if (!(gapAt(reading, start) & EDGE)) return '';
  let end = start + 1;
  while (end < reading.letters.length && !(gapAt(reading, end) & EDGE)) end++;
  return reading.letters.slice(start, end);
}

/** Whether the letters of `short` all occur in `long`, in their order. */
export function standsInOrder(short: string, long: string): boolean {
  let found = 0;
  for (let index = 0; index < long.length; index++) if (long[index] === short[found]) found++;
  return found === short.length;
}

function isContraction(short: string, long: string): boolean {
  return (
    !!short && short.length < long.length && short[0] === long[0] && !/\d/.test(short) && standsInOrder(short, long)
  );
}

/** The ways to go on from an attempt, the literal one last so that it is tried first. */
function continuations(label: Reading, name: Reading, attempt: Attempt, lang: string): Attempt[] {
  const { inLabel, inName, assumed, afterAmpersand } = attempt;
  const next: Attempt[] = [];
  const [labelGap, nameGap] = [gapAt(label, inLabel), gapAt(name, inName)];
  if (inLabel > 0 && !gapsAgree(labelGap, nameGap)) return next;
  const short = wordAt(label, inLabel);
  const long = short && wordAt(name, inName);

  if (long && inLabel > 0 && !afterAmpersand) {
    if (labelGap & AMPERSAND) {
      next.push({
        inLabel,
        inName: inName + long.length,
        assumed: { short: '&', long, earlier: assumed },
        afterAmpersand: true,
      });
    }
    if (nameGap & AMPERSAND && inLabel + short.length < label.letters.length) {
      next.push({
        inLabel: inLabel + short.length,
        inName,
        assumed: { short: '&', long: short, earlier: assumed },
        afterAmpersand: true,
      });
    }
  }
  const standsForLong =
    isContraction(short, long) &&
    (gapAt(label, inLabel + short.length) & PERIOD ||
      (short.length <= LONGEST_CALENDAR_ABBREVIATION && isShortCalendarName(short, long, lang)));
  if (standsForLong) {
    next.push({
      inLabel: inLabel + short.length,
      inName: inName + long.length,
      assumed: { short, long, earlier: assumed },
    });
  }
  if (label.letters[inLabel] === name.letters[inName]) next.push({ inLabel: inLabel + 1, inName: inName + 1, assumed });
  return next;
}

function expand(label: Reading, name: Reading, lang: string): Abbreviation[] | undefined {
  if (findRun(label, name) !== undefined) return [];
  const attempts: Attempt[] = [];
  for (let inName = name.letters.length - 1; inName >= 0; inName--) {
    if (gapAt(name, inName) & EDGE && name.letters[inName] === label.letters[0]) attempts.push({ inLabel: 0, inName });
  }
  for (let steps = STEPS_PER_LETTER * (label.letters.length + name.letters.length); steps > 0; steps--) {
    const attempt = attempts.pop();
    if (!attempt) break;
    if (attempt.inLabel < label.letters.length) attempts.push(...continuations(label, name, attempt, lang));
    else if (gapAt(name, attempt.inName) & EDGE) {
      const found: Abbreviation[] = [];
      for (let step = attempt.assumed; step; step = step.earlier) found.push({ short: step.short, long: step.long });
      return found.toReversed();
    }
  }
  return undefined;
}

/** The abbreviations that must be spelled out for the name to hold the label, if that is enough. */
export function findAbbreviations({ parts, name }: Texts, lang: string): Abbreviation[] | undefined {
  const found = parts.map((part) => inAnyReading(part, name, (label, nameReading) => expand(label, nameReading, lang)));
  return found.every((abbreviations) => abbreviations !== undefined) ? found.flat() : undefined;
}
