import { diffArrays } from 'diff';
import type { Diff, DiffPiece, WordState } from '../model/explanation';
import type { Span, Subject } from '../model/finding';
import { findRun } from './text/match';
import { foldCase, prepare } from './text/prepare';
import { originalSpan, read, wordSpans, type Reading } from './text/reading';
import { inAnyReading, readTexts, withoutSpans, type Texts } from './text/texts';

interface Word extends Span {
  letters: string;
  state?: WordState;
}

/** The library's worst case is quadratic in this. Past it, words are only looked up. */
const MAX_EDIT_LENGTH = 500;

function placedWords(reading: Reading): Word[] {
  return wordSpans(reading).map((span) => ({
    ...originalSpan(reading, span),
    letters: reading.letters.slice(span.start, span.end),
  }));
}

const allWordsIn = (text: string, joints?: number[]): Word[] =>
  placedWords(read(prepare(text, { fold: foldCase, keepBrackets: true, joints })));

/** Where in the name each part of the label stands, if all do. */
function matchedSpans({ parts, name }: Texts): Span[] | undefined {
  const spans = parts.map((part) =>
    inAnyReading(part, name, (label, nameReading) => {
      const start = findRun(label, nameReading);
      return start === undefined ? undefined : originalSpan(nameReading, { start, end: start + label.letters.length });
    }),
  );
  return spans.every((span) => span !== undefined) ? spans : undefined;
}

function align(label: Word[], name: Word[]): void {
  const lettersOf = (words: Word[]): string[] => words.map(({ letters }) => letters);
  let [inLabel, inName] = [0, 0];
  for (const { added, removed, count } of diffArrays(lettersOf(label), lettersOf(name), {
    maxEditLength: MAX_EDIT_LENGTH,
  }) ?? []) {
    if (!added && !removed) {
      for (const word of [...label.slice(inLabel, inLabel + count), ...name.slice(inName, inName + count)])
        word.state = 'matched';
    }
    if (!added) inLabel += count;
    if (!removed) inName += count;
  }

  const spare = new Map<string, Word[]>();
  for (const word of name.toReversed()) {
    if (!word.state) (spare.get(word.letters) ?? spare.set(word.letters, []).get(word.letters))?.push(word);
  }
  for (const word of label.filter(({ state }) => !state)) {
    const twin = spare.get(word.letters)?.pop();
    word.state = twin ? 'moved' : 'missing';
    if (twin) twin.state = 'moved';
  }

  const first = name.findIndex(({ state }) => state);
  const last = name.findLastIndex(({ state }) => state);
  for (const word of name.slice(first + 1, Math.max(last, 0))) word.state ??= 'between';
}

/** Neighbouring words of one state become one piece, separators and all. */
function piecesOf(text: string, words: Word[]): DiffPiece[] {
  const pieces: DiffPiece[] = [];
  let offset = 0;
  let open: DiffPiece | undefined;
  for (const { start, end, state } of words) {
    if (!state) open = undefined;
    else if (open?.state === state) open.text += text.slice(offset, end);
    else {
      if (start > offset) pieces.push({ text: text.slice(offset, start) });
      open = { text: text.slice(Math.max(start, offset), end), state };
      pieces.push(open);
    }
    if (state) offset = end;
  }
  if (offset < text.length) pieces.push({ text: text.slice(offset) });
  return pieces;
}

/** Marks the words of the original label and name. Joined, the pieces of each give its text back. */
export function diffWords(subject: Subject): Diff {
  const { visibleLabel, accessibleName, layout } = subject;
  const texts = readTexts(withoutSpans(subject, layout?.icons ?? []));
  const label = allWordsIn(visibleLabel, layout?.joints);
  const name = allWordsIn(accessibleName);

  const [required] = texts.label;
  const requiredOffsets = new Set(required.positions.map((position) => required.prepared.starts[position]));
  for (const word of label) if (!requiredOffsets.has(word.start)) word.state = 'ignored';
  const labelWords = label.filter(({ state }) => !state);

  const spans = matchedSpans(texts);
  if (spans) {
    const isInMatch = (word: Word): boolean => spans.some(({ start, end }) => word.start < end && word.end > start);
    for (const word of [...labelWords, ...name.filter(isInMatch)]) word.state = 'matched';
  } else align(labelWords, name);
  return { visibleLabel: piecesOf(visibleLabel, label), accessibleName: piecesOf(accessibleName, name) };
}
