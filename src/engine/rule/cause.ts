import type { Cause, Diff, DiffPiece, WordState } from '../model/explanation';
import type { Subject } from '../model/finding';
import { ANY_EDGE, ANY_WORD_BREAKS, nameHoldsLabel, type Leniency } from './text/match';
import { readTexts, spansBetween, withoutSpans } from './text/texts';

/** A card's heading comes early; trying every block of a long label would be quadratic. */
const BLOCKS_TRIED = 8;

function holdsWords(subject: Subject, leniency?: Leniency): boolean {
  const texts = readTexts(subject);
  return texts.parts.length > 0 && nameHoldsLabel(texts, leniency);
}

const textsIn = (pieces: DiffPiece[], state: WordState): string[] =>
  pieces.filter((piece) => piece.state === state).map(({ text }) => text);

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036F\u3099\u309A]/g, '');

function partOfCard(subject: Subject): Cause | undefined {
  const { visibleLabel, layout } = subject;
  if (!layout?.blocks) return undefined;
  const held = spansBetween(layout.blocks, visibleLabel)
    .slice(0, BLOCKS_TRIED)
    .map(({ start, end }) => visibleLabel.slice(start, end).trim())
    .find((block) => holdsWords({ ...subject, visibleLabel: block, layout: undefined }));
  return held === undefined ? undefined : { kind: 'partOfCard', words: [held] };
}

/** Why a control fails: the most telling cause that fits. */
export function causeOf(failed: Subject, diff: Diff): Cause {
  const subject = withoutSpans(failed, failed.layout?.icons ?? []);
  const missing = textsIn(diff.visibleLabel, 'missing');
  const moved = textsIn(diff.visibleLabel, 'moved');
  if (missing.length === 0) {
    if (moved.length > 0) return { kind: 'order', words: moved };
    const between = textsIn(diff.accessibleName, 'between');
    return { kind: between.length > 0 ? 'wordsBetween' : 'wordBreaks', words: between };
  }

  const unaccented = {
    lang: subject.lang,
    visibleLabel: withoutAccents(subject.visibleLabel),
    accessibleName: withoutAccents(subject.accessibleName),
  };
  if (holdsWords(unaccented)) return { kind: 'accent', words: missing };
  if (holdsWords(subject, ANY_EDGE)) return { kind: 'insideWord', words: missing };
  if (holdsWords(subject, ANY_WORD_BREAKS)) return { kind: 'wordBreaks', words: missing };
  const sharesWords = moved.length > 0 || textsIn(diff.visibleLabel, 'matched').length > 0;
  return partOfCard(subject) ?? { kind: sharesWords ? 'missingWords' : 'noSharedWord', words: missing };
}
