import type { Span, Subject } from '../../model/finding';
import { foldCase, prepare, type Fold } from './prepare';
import { read, type Reading } from './reading';
import { remembering } from './remember';

/** Every way to read a text; the first is the one that reports show. */
export type Readings = [Reading, ...Reading[]];

/** A subject's texts, ready to be compared. */
export interface Texts {
  label: Readings;
  /** The stretches of the label that the name must each hold. Those without words are left out. */
  parts: Readings[];
  name: Readings;
}

const foldTurkish: Fold = (character) => foldCase(character.toLocaleLowerCase('tr'));
const foldGreek: Fold = (character) =>
  foldCase(character)
    .normalize('NFD')
    .replace(/(?<=[α-ω]\u0308?)[\u0300\u0301\u0313\u0314\u0342]+/g, '');

function foldsFor({ visibleLabel, accessibleName, lang }: Subject): Fold[] {
  const folds = [foldCase];
  if (/^(tr|az)\b/i.test(lang)) folds.push(foldTurkish);
  // Only a word in capitals loses its accent: between lower-case words, accents still count.
  if (/[Α-Ω]{2}/.test(`${visibleLabel} ${accessibleName}`)) folds.push(foldGreek);
  return folds;
}

/** A mismatch has its texts read several times running, so only the last few need remembering. */
const RECENT_TEXTS = 16;

const readUnjointed = remembering((text) => read(prepare(text, { fold: foldCase, keepBrackets: false })), RECENT_TEXTS);

export function readingOf(text: string, joints?: number[], fold = foldCase, keepBrackets = false): Reading {
  const isUsual = !joints && fold === foldCase && !keepBrackets;
  return isUsual ? readUnjointed(text) : read(prepare(text, { fold, keepBrackets, joints }));
}

function readAll(text: string, folds: Fold[], joints?: number[]): Readings {
  const bracketChoices = /[(（﹙]/.test(text) ? [false, true] : [false];
  const readings: Reading[] = [];
  for (const fold of folds)
    for (const keepBrackets of bracketChoices) readings.push(readingOf(text, joints, fold, keepBrackets));
  return readings as Readings;
}

export function readTexts(subject: Subject): Texts {
  const { visibleLabel, accessibleName, layout } = subject;
  const folds = foldsFor(subject);
  const label = readAll(visibleLabel, folds, layout?.joints);
  const parts = layout?.parts
    ? spansBetween(layout.parts, visibleLabel).map(({ start, end }) =>
        readAll(
          visibleLabel.slice(start, end),
          folds,
          layout.joints?.map((joint) => joint - start),
        ),
      )
    : [label];
  return { label, parts: parts.filter(([first]) => first.letters), name: readAll(accessibleName, folds) };
}

export const hasWords = (subject: Subject): boolean => readTexts({ ...subject, accessibleName: '' }).parts.length > 0;

/** Cuts a text at the given offsets. */
export function spansBetween(cuts: number[], text: string): Span[] {
  return [0, ...cuts].map((start, index) => ({ start, end: cuts[index] ?? text.length }));
}

/** The subject with some of its label left out. Spaces take its place, so that offsets keep their meaning. */
export function withoutSpans(subject: Subject, spans: readonly Span[]): Subject {
  const units = subject.visibleLabel.split('');
  for (const { start, end } of spans) units.fill(' ', start, end);
  return { ...subject, visibleLabel: units.join('') };
}

/** The first result of `compare` over all pairs of readings. */
export function inAnyReading<T>(
  label: Readings,
  name: Readings,
  compare: (label: Reading, name: Reading) => T | undefined,
): T | undefined {
  for (const labelReading of label) {
    for (const nameReading of name) {
      const result = compare(labelReading, nameReading);
      if (result !== undefined) return result;
    }
  }
  return undefined;
}
