import type { Aside, Icon } from '../../model/finding';
import { mayBeKeys } from '../../rule/shortcuts';
import { isElement, matches, rectOf } from '../dom/nodes';
import { gapX, gapY } from '../visibility/geometry/gaps';
import type { Rendering } from '../visibility/rendering';
import { isTransparent } from '../visibility/text-visibility';
import { fontSizeOf, isDrawnApart } from './blocks';
import { isRound, picturesIn, type Picture } from './pictures';
import type { Piece, VisibleText } from './visible-text';

/** A label as the tests below need it. */
interface Scene {
  holder: Element;
  shown: VisibleText;
  /** Its pieces with letters or digits, other than icons. */
  worded: Piece[];
  /** Few labels need them, and finding them reads the style of every element. */
  pictures: () => Picture[];
  rendering: Rendering;
}

/** "17", "99+", "1.2k", "(4)", "1:19" or "5 min", but not a year. */
const COUNT_OR_DURATION =
  /^[(+]?(?!(19|20)\d\d$)\d{1,4}([.,]\d{1,3})? ?[km]?\+?\)?$|^\d\d?(:\d\d){1,2}$|^\d{1,3} ?(min|sec)s?\.?$/i;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}★☆]|\uFE0F|\u200D/gu;
const INITIALS = /^(?!OK$|GO$)\p{Lu}{1,3}$/u;
/** More than any card has. Each piece is compared with the others, which must not make a huge label slow. */
const MOST_PIECES = 200;
/** In pixels. */
const LARGEST_SMALL_PRINT = 13;
const LOWEST_LARGE_PICTURE = 100;
/** The share of a control that a picture covers when the control is mostly that picture. */
const MOSTLY = 0.6;

const textOf = ({ start, end }: Piece, { shown }: Scene): string => shown.text.slice(start, end);

/** The elements around a piece, within the label, that hold no other words. */
function ownBoxesOf(piece: Piece, { holder, worded, rendering: { tree } }: Scene): Element[] {
  const index = worded.indexOf(piece);
  const neighbours = [worded[index - 1], worded[index + 1]];
  const boxes: Element[] = [];
  for (let box: Element | undefined = piece.parent; box && box !== holder; box = tree.parentOf(box)) {
    const candidate = box;
    if (neighbours.some((other) => other && tree.contains(candidate, other.parent))) break;
    boxes.push(box);
  }
  return boxes;
}

function isPainted(element: Element, rendering: Rendering): boolean {
  const { backgroundColor, borderTopWidth } = rendering.boxOf(element).style;
  return !isTransparent(backgroundColor) || Number.parseFloat(borderTopWidth) > 0;
}

/** Whether the label has a picture, an icon font's glyph or an emoji. */
function showsIcon({ holder, shown, worded, pictures, rendering }: Scene): boolean {
  const generates = (element: Element, depth: number): boolean =>
    rendering.boxOf(element).generated.some((content) => content && (content.hasImage || content.text.trim())) ||
    (depth > 0 && rendering.tree.childrenOf(element).some((child) => isElement(child) && generates(child, depth - 1)));
  const hasGlyph = shown.pieces.length > worded.length;
  return pictures().length > 0 || hasGlyph || generates(holder, 2);
}

function isShortcut(piece: Piece, scene: Scene): boolean {
  const { worded, rendering } = scene;
  if (rendering.tree.closest(piece.parent, 'kbd')) return true;
  // Without a modifier, only its place gives a key away: last, and set off from the words before it.
  const previous = worded.at(-2);
  if (!previous || piece !== worded.at(-1) || !mayBeKeys(textOf(piece, scene))) return false;
  const boxes = ownBoxesOf(piece, scene);
  const isBeside = boxes[0] && gapY(rectOf(boxes[0]), rectOf(previous.parent)) < 0;
  return !!isBeside && (isDrawnApart(previous, piece) || boxes.some((box) => isPainted(box, rendering)));
}

function isBadge(piece: Piece, scene: Scene): boolean {
  const { holder, worded, pictures, rendering } = scene;
  const text = textOf(piece, scene);
  const bare = text.replace(EMOJI, '').trim();
  // A short number beside a telephone is what people dial, and say.
  if (!COUNT_OR_DURATION.test(bare) || matches(holder, '[href^="tel:" i]')) return false;
  if (worded.length === 1) return bare !== text || showsIcon(scene);
  return ownBoxesOf(piece, scene).some((box) => {
    const rect = rectOf(box);
    const isOnPicture = pictures().some((picture) => gapX(picture.rect, rect) < 0 && gapY(picture.rect, rect) < 0);
    const { marginLeft, marginRight } = rendering.boxOf(box).style;
    const hasMargin = Number.parseFloat(marginLeft) > 0 || Number.parseFloat(marginRight) > 0;
    return isOnPicture || hasMargin || isPainted(box, rendering) || rendering.displayOf(box) !== 'inline';
  });
}

function isAvatar(piece: Piece, scene: Scene): boolean {
  const { holder, worded, rendering } = scene;
  if (!INITIALS.test(textOf(piece, scene))) return false;
  const isTile = (box: Element): boolean => {
    const { width, height } = rectOf(box);
    return worded.length > 1 && Math.abs(width - height) <= 1 && isPainted(box, rendering);
  };
  const isCircle = (box: Element): boolean => isRound(box, rendering) && isPainted(box, rendering);
  return (
    ownBoxesOf(piece, scene).some((box) => isCircle(box) || isTile(box)) || (worded.length === 1 && isCircle(holder))
  );
}

function isCaption(piece: Piece, { holder, pictures, rendering }: Scene): boolean {
  const isSmallPrint =
    fontSizeOf(piece, rendering) <= LARGEST_SMALL_PRINT || !!rendering.tree.closest(piece.parent, 'small,cite');
  if (!isSmallPrint) return false;
  const { width, height } = rectOf(holder);
  return pictures().some(
    ({ rect }) => rect.height >= LOWEST_LARGE_PICTURE && rect.width * rect.height >= width * height * MOSTLY,
  );
}

const TESTS: [Aside['kind'], (piece: Piece, scene: Scene) => boolean][] = [
  ['shortcut', isShortcut],
  ['badge', isBadge],
  ['avatar', isAvatar],
];

/** The pieces of a label that are keys, badges, initials or a picture's caption. `holder` is the element that shows it. */
export function asidesOf(shown: VisibleText, holder: Element, icons: Icon[], rendering: Rendering): Aside[] {
  if (shown.pieces.length > MOST_PIECES) return [];
  const iconEnds = new Map(icons.map(({ start, end }) => [start, end]));
  const worded = shown.pieces.filter(
    ({ start, end }) => iconEnds.get(start) !== end && /[\p{L}\p{N}]/u.test(shown.text.slice(start, end)),
  );
  let pictures: Picture[] | undefined;
  const scene = { holder, shown, worded, pictures: () => (pictures ??= picturesIn(holder, rendering)), rendering };
  const kinds = worded.map((piece) => TESTS.find(([, test]) => test(piece, scene))?.[0]);
  // Small print is a caption only where the picture has no title beside it.
  const isCaptioned = worded.every((piece, index) => kinds[index] ?? isCaption(piece, scene));
  return worded.flatMap(({ start, end }, index) => {
    const kind = kinds[index] ?? (isCaptioned && 'caption');
    return kind ? { kind, start, end } : [];
  });
}
