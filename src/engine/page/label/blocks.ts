import type { LabelLayout, Span } from '../../model/finding';
import { tagOf } from '../dom/nodes';
import { HEADING } from '../dom/roles';
import { gapX, gapY } from '../visibility/geometry/gaps';
import type { Rendering } from '../visibility/rendering';
import { linesOf } from '../visibility/text-visibility';
import { startsBlock, type Piece, type VisibleText } from './visible-text';

/** Pieces of a label that read as one phrase. */
export interface Block extends Span {
  pieces: [Piece, ...Piece[]];
}

/** Text is small print at this share of its neighbour's size. `<small>` gives 0.83, and many style sheets 0.875. */
const SMALLER = 0.88;
/** In heights of a line. Boxes side by side that are no further apart are words of one phrase. */
const WIDEST_SPACE = 0.8;

export const fontSizeOf = ({ parent }: Piece, rendering: Rendering): number =>
  Number.parseFloat(rendering.boxOf(parent).style.fontSize);

const fontWeightOf = ({ parent }: Piece, rendering: Rendering): number =>
  Number(rendering.boxOf(parent).style.fontWeight);

/** Whether a piece stands on another line than the one before, or too far along the same line to go on from it. */
export function isDrawnApart(previous: Piece, piece: Piece): boolean {
  const end = previous.node && linesOf(previous.node).at(-1);
  const start = piece.node && linesOf(piece.node)[0];
  return !end || !start || gapY(end, start) > -end.height / 3 || gapX(end, start) > end.height * WIDEST_SPACE;
}

/** A line break alone sets nothing apart, and neither do flex items that merely stand side by side. */
function isSetApart(previous: Piece, piece: Piece, rendering: Rendering): boolean {
  const sizes = [fontSizeOf(previous, rendering), fontSizeOf(piece, rendering)];
  if (Math.min(...sizes) <= Math.max(...sizes) * SMALLER) return true;
  if (!piece.crossed.some((element) => tagOf(element) !== 'br' && startsBlock(element, rendering))) return false;
  const [style, nextStyle] = [rendering.boxOf(previous.parent).style, rendering.boxOf(piece.parent).style];
  return style.color !== nextStyle.color || style.fontWeight !== nextStyle.fontWeight || isDrawnApart(previous, piece);
}

function blocksOf(pieces: Piece[], rendering: Rendering): Block[] {
  const blocks: Block[] = [];
  for (const [index, piece] of pieces.entries()) {
    const block = blocks.at(-1);
    if (block && !isSetApart(pieces[index - 1] as Piece, piece, rendering)) {
      block.pieces.push(piece);
      block.end = piece.end;
    } else blocks.push({ start: piece.start, end: piece.end, pieces: [piece] });
  }
  return blocks;
}

/** The largest, then the boldest. Of several that look alike, the first is the title unless it only heads the longest. */
function mostProminent(blocks: Block[], rendering: Rendering): Block[] {
  const compare = ({ pieces: [one] }: Block, { pieces: [other] }: Block): number =>
    fontSizeOf(other, rendering) - fontSizeOf(one, rendering) ||
    fontWeightOf(other, rendering) - fontWeightOf(one, rendering);
  const [first] = blocks.toSorted(compare);
  if (!first) return [];
  const lengthOf = ({ start, end }: Block): number => end - start;
  const alike = blocks.filter((block) => compare(block, first) === 0);
  return [first, alike.reduce((longest, block) => (lengthOf(block) > lengthOf(longest) ? block : longest))];
}

/**
 * Where a label's blocks start, and which is the main one: the heading, else what `aria-labelledby` points to, else the
 * most prominent.
 */
export function blockLayoutOf(
  { text, pieces }: VisibleText,
  holder: Element,
  references: readonly Element[],
  { icons = [], asides = [] }: LabelLayout,
  rendering: Rendering,
): Pick<LabelLayout, 'blocks' | 'main'> {
  const { tree } = rendering;
  const blocks = blocksOf(pieces, rendering);
  if (blocks.length < 2) return {};
  const having = (characters: RegExp, leftOut: Span[], among: Block[]): Block[] => {
    const ends = new Map(leftOut.map(({ start, end }) => [start, end]));
    return among.filter((block) =>
      block.pieces.some(({ start, end }) => characters.test(text.slice(ends.get(start) ?? start, end))),
    );
  };
  const worded = having(/[\p{L}\p{N}]/u, icons, blocks);
  const within = (holds: (element: Element) => boolean): Block[] =>
    worded.filter((block) => block.pieces.some(({ parent }) => holds(parent)));
  const isInHeading = (element: Element): boolean => {
    const heading = tree.closest(element, HEADING);
    return !!heading && tree.contains(holder, heading);
  };
  const isReferredTo = (element: Element): boolean =>
    references.some((target) => !tree.contains(target, holder) && tree.contains(target, element));
  const candidates = [within(isInHeading), within(isReferredTo)].find((found) => found.length > 0) ?? worded;
  // A price or a rating may be the largest text of a card, where people would still say its title.
  const main = new Set(
    [candidates, having(/\p{L}/u, [...icons, ...asides], candidates)].flatMap((among) =>
      mostProminent(among, rendering),
    ),
  );
  return {
    blocks: blocks.slice(1).map(({ start }) => start),
    main: [...main].map(({ start, end }) => ({ start, end })),
  };
}
