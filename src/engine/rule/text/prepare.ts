import { remembering } from './remember';

/** Stands in prepared text wherever a word may or may not end. A control character, so no real text has it. */
export const SOFT_BREAK = '\x1F';

export type Fold = (character: string) => string;

export interface PrepareOptions {
  fold: Fold;
  keepBrackets: boolean;
  /** Offsets at which the text may be read joined or apart. */
  joints?: readonly number[];
}

/** Normalised text, with the span of the original that each of its code units came from. */
export interface Prepared {
  text: string;
  starts: number[];
  ends: number[];
}

const WITH_MARKS = /[^][\p{M}\uFF9E\uFF9F\u1160-\u11FF]*/uy;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;
const SYMBOL = /^(?!\p{Radical})[\p{S}\p{Extended_Pictographic}]|\u20E3/u;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const APOSTROPHES = "'’‘ʼʻ`´＇׳";
const FIRST_COMBINING_CODE = 0x300;

/** Full case folding. The dotless ı would otherwise come back from upper case as i. */
export const foldCase: Fold = (character) =>
  character === 'ı' ? character : character.toLowerCase().toUpperCase().toLowerCase();

function normalizeCharacter(character: string, fold: Fold): string {
  if (APOSTROPHES.includes(character)) return "'";
  if (character.length === 1 && character < '\x80') return fold(character);
  if (character === '…') return character;
  const plain = character.normalize('NFKC');
  if (SYMBOL.test(character) && WORD_CHARACTER.test(plain)) return ' ';
  return fold(plain.replace(INVISIBLE, '')).normalize('NFC');
}

const normalizeByDefault = remembering((character) => normalizeCharacter(character, foldCase));

function characterAt(text: string, offset: number): string {
  const hasNoMarks = text.charCodeAt(offset) < 0x80 && !(text.charCodeAt(offset + 1) >= FIRST_COMBINING_CODE);
  if (hasNoMarks) return text.charAt(offset);
  WITH_MARKS.lastIndex = offset;
  return WITH_MARKS.exec(text)?.[0] ?? text.charAt(offset);
}

/**
 * Takes out of a text the differences that do not count: compatibility forms, letter case, invisible characters, the
 * kinds of apostrophe, and text in brackets. It goes character by character, so that the diff can mark the original.
 */
export function prepare(original: string, { fold, keepBrackets, joints }: PrepareOptions): Prepared {
  const units: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const openBrackets: number[] = [];
  const jointSet = joints && new Set(joints);
  const add = (text: string, start: number, end: number): void => {
    for (let index = 0; index < text.length; index++) {
      units.push(text.charAt(index));
      starts.push(start);
      ends.push(end);
    }
  };

  for (let start = 0, end = 0; start < original.length; start = end) {
    const character = characterAt(original, start);
    end = start + character.length;
    if (jointSet?.has(start)) {
      add(SOFT_BREAK, start, start);
      if (character === ' ') continue;
    }
    const normalized = fold === foldCase ? normalizeByDefault(character) : normalizeCharacter(character, fold);
    if (normalized === '(' && !keepBrackets) openBrackets.push(units.length);
    const opening = normalized === ')' ? openBrackets.pop() : undefined;
    if (opening === undefined) add(normalized, start, end);
    else {
      units.length = starts.length = ends.length = opening;
      add(SOFT_BREAK, end, end);
    }
  }
  return { text: units.join(''), starts, ends };
}

const INNER_APOSTROPHE = /(?<=[\p{L}\p{N}\p{M}])'(?=[\p{L}\p{N}])/gu;

/** Prepared text as a report shows it. */
export function normalizedText({ text }: Prepared): string {
  const joined = text.includes("'") ? text.replace(INNER_APOSTROPHE, '') : text;
  return joined.replaceAll(SOFT_BREAK, '').replace(/\s+/g, ' ').trim();
}
