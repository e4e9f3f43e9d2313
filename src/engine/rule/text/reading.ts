import type { Span } from '../../model/finding';
import { SOFT_BREAK, type Prepared } from './prepare';
import { remembering } from './remember';

/**
 * A text as its letters, with what may happen in the gap before each. Where a text can be read in two ways, as "U.S."
 * can be one word or two, the gap may both join and split. So one comparison covers every combination of such choices.
 */
export interface Reading {
  prepared: Prepared;
  letters: string;
  /** One more than there are letters; each is a set of the flags below. */
  gaps: number[];
  /** Where each letter stands in the prepared text. */
  positions: number[];
}

/** The letters on either side may be one word. */
export const JOINS = 1;
/** They may be two words. */
export const SPLITS = 2;
/** A run of matched words may begin or end here. */
export const EDGE = 4;
/** A word starts here as the report and the diff show the text. */
const WORD_START = 8;
export const HYPHEN = 16;
export const PERIOD = 32;
export const AMPERSAND = 64;
/** Beside a script whose word boundaries a program cannot be sure of. */
export const UNCLEAR = 128;

const BREAK = SPLITS | EDGE | WORD_START;
const EITHER = JOINS | SPLITS | EDGE;

const ASCII = /^[\0-\x7F]*$/;
const ASCII_WORD = /[a-z0-9]+/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
// Capped, because the segmenter's time grows faster than its input.
const UNSPACED_RUN = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]{1,1000}/gu;
const PARTICLE_SCRIPT_RUN = /[\p{sc=Hang}\p{sc=Arab}\p{sc=Hebr}]+/gu;
const HYPHENS = /^[-\u2010\u05BE\u058A]$/;
const THOUSANDS_SEPARATOR = /^[,. \u066C]$/;

let segmenter: Intl.Segmenter | undefined;

const cutsIn = remembering((phrase) => {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return Array.from(segmenter.segment(phrase), ({ index }) => index);
});

const isInitial = (word: string): boolean => word.length === 1 && word.toUpperCase() !== word;

function gapBetween(before: string, separator: string, after: string): number {
  if (separator === ' ') return isDigitGroup(before, separator, after) ? BREAK | JOINS : BREAK;
  const visible = separator.replaceAll(SOFT_BREAK, '');
  if (visible === '') return EITHER | WORD_START;
  if (separator === "'") return EITHER;
  let gap = BREAK;
  if (HYPHENS.test(visible)) gap |= HYPHEN;
  if (visible.trim() === '&') gap |= AMPERSAND;
  if (/^\.(?! ?\.)/.test(visible)) gap |= PERIOD;
  if (visible === '.' && isInitial(before) && isInitial(after)) gap |= JOINS;
  if (THOUSANDS_SEPARATOR.test(visible) && isDigitGroup(before, visible, after)) gap |= JOINS;
  return gap;
}

function isDigitGroup(before: string, separator: string, after: string): boolean {
  // India groups by two above the thousands: 1,00,000.
  const startsGroup = /^\d{3}(?!\d)/.test(after) || (separator === ',' && after === '00');
  return startsGroup && /(^|\D)\d{1,3}$/.test(before.slice(-4));
}

function addFlags(gaps: number[], index: number, flags: number): void {
  gaps[index] = (gaps[index] ?? 0) | flags;
}

/** In scripts without spaces, a match must begin and end where the segmenter cuts. Spaces and cuts inside it do not count. */
function markUnspaced({ letters, gaps, positions, prepared }: Reading): void {
  for (const { 0: run, index: start } of letters.matchAll(UNSPACED_RUN)) {
    const end = start + run.length;
    let phraseStart = start;
    for (let index = start; index <= end; index++) {
      const gap = gaps[index] ?? 0;
      const isInner = index > start && index < end;
      const separator =
        isInner && gap & SPLITS ? prepared.text.slice(positions[index - 1], positions[index]).slice(1) : '';
      const endsPhrase = !isInner || separator.replaceAll(SOFT_BREAK, '').trim() !== '';
      gaps[index] = (endsPhrase ? gap | BREAK : gap & ~WORD_START) | JOINS | SPLITS | UNCLEAR;
      if (!endsPhrase || index === start) continue;
      for (const cut of cutsIn(letters.slice(phraseStart, index))) addFlags(gaps, phraseStart + cut, BREAK);
      phraseStart = index;
    }
  }
}

function markParticleScripts({ letters, gaps }: Reading): void {
  for (const { 0: run, index: start } of letters.matchAll(PARTICLE_SCRIPT_RUN)) {
    for (let index = start; index <= start + run.length; index++) addFlags(gaps, index, UNCLEAR);
  }
}

/** Finds the words of a prepared text: runs of letters and digits, which scripts without spaces have cut further. */
export function read(prepared: Prepared): Reading {
  const { text } = prepared;
  // Unicode property classes take milliseconds to compile, which most pages can be spared.
  const isAscii = ASCII.test(text);
  const reading: Reading = { prepared, letters: '', gaps: [], positions: [] };
  let previous = '';
  let previousEnd = 0;
  for (const { 0: word, index: start } of text.matchAll(isAscii ? ASCII_WORD : WORD)) {
    const gap = previous ? gapBetween(previous, text.slice(previousEnd, start), word) : BREAK;
    for (let index = 0; index < word.length; index++) {
      reading.gaps.push(index === 0 ? gap : JOINS);
      reading.positions.push(start + index);
    }
    reading.letters += word;
    previous = word;
    previousEnd = start + word.length;
  }
  reading.gaps.push(BREAK | (gapBetween(previous, text.slice(previousEnd), '') & PERIOD));
  if (!isAscii) {
    markUnspaced(reading);
    markParticleScripts(reading);
  }
  return reading;
}

/** The words as the report shows them, each as a span of the letters. */
export function wordSpans({ letters, gaps }: Reading): Span[] {
  const spans: Span[] = [];
  for (let start = 0, end = 1; end <= letters.length; end++) {
    if (!((gaps[end] ?? 0) & WORD_START)) continue;
    spans.push({ start, end });
    start = end;
  }
  return spans;
}

export function wordsOf(reading: Reading): string[] {
  return wordSpans(reading).map(({ start, end }) => reading.letters.slice(start, end));
}

/** Where a span of letters stands in the original text. */
export function originalSpan({ prepared, positions }: Reading, { start, end }: Span): Span {
  return { start: prepared.starts[positions[start] ?? 0] ?? 0, end: prepared.ends[positions[end - 1] ?? 0] ?? 0 };
}
