import type { Icon } from '../model/finding';
import type { Layout } from './layout';
import { drawnWidth } from './text-visibility';
import type { Piece, VisibleText } from './visible-text';

const ICON_FAMILY =
  /material (icons|symbols)|google symbols|font ?awesome|glyphicon|icomoon|icon ?font|icofont|(?<!lex|sil|rub)icons?\b|feather|phosphor|segoe (fluent|mdl2)|fontello|symbolset|ligature ?symbols/i;
/** Ligature names are ASCII. Joined scripts such as Arabic also shrink when drawn as words. */
const LIGATURE_NAME = /^[\w-]{2,}$/;
/** In em. */
const WIDEST_GLYPH = 2;
const NARROWEST_GLYPH = 0.3;
/** How far a glyph's width must be from that of its letters. Kerning and text ligatures stay well within it. */
const LEAST_CHANGE = 1.45;

let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

const unquote = (family: string): string => family.trim().replace(/^["']|["']$/g, '');

function isOneGlyph(word: string, drawn: number | undefined, style: CSSStyleDeclaration): boolean {
  const size = Number.parseFloat(style.fontSize);
  // The drawing is checked as well as the font, since text-transform or letter-spacing can break a ligature.
  if (!LIGATURE_NAME.test(word) || (drawn ?? 0) > size * WIDEST_GLYPH) return false;
  const context = (canvas ??= new OffscreenCanvas(1, 1).getContext('2d'));
  if (!context) return false;
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const whole = context.measureText(word).width;
  const letters = [...word].reduce((sum, letter) => sum + context.measureText(letter).width, 0);
  const isGlyphWide = whole >= size * NARROWEST_GLYPH && whole <= size * WIDEST_GLYPH;
  return isGlyphWide && (letters > whole * LEAST_CHANGE || whole > letters * LEAST_CHANGE);
}

function isLoaded(family: string): boolean {
  let isFound = false;
  document.fonts.forEach((face) => {
    isFound ||= face.status === 'loaded' && unquote(face.family).toLowerCase() === family.toLowerCase();
  });
  return isFound;
}

function iconsIn({ node, parent, start, end }: Piece, label: string, layout: Layout): Icon[] {
  const { style } = layout.boxOf(parent);
  const family = unquote(style.fontFamily.split(',', 1)[0] ?? '');
  const isKnown = ICON_FAMILY.test(family);
  const words = [...label.slice(start, end).matchAll(/\S+/g)];
  // An unknown font is suspected only where a ligature would be: alone in its text node, or nearly.
  if (!isKnown && words.length > 3) return [];

  const icons: Icon[] = [];
  let searchFrom = 0;
  for (const { 0: word, index } of words) {
    const offset = node?.data.indexOf(word, searchFrom) ?? 0;
    searchFrom = offset + word.length;
    if (!/[a-z\d]/i.test(word) || (!isKnown && !LIGATURE_NAME.test(word))) continue;
    const drawn = node && drawnWidth(node, offset, searchFrom);
    const isGlyph = isOneGlyph(word, drawn, style);
    if (!isGlyph && !isKnown) continue;
    const drawnAs = isGlyph ? 'glyph' : word.length > 1 && !isLoaded(family) ? 'word' : 'unknown';
    const width = Math.round(drawn ?? Number.parseFloat(style.fontSize));
    icons.push({ start: start + index, end: start + index + word.length, family, drawnAs, width });
  }
  return icons;
}

/** The words of a label that are set in a known icon font, or that their font draws as one glyph. */
export function findIcons({ text, pieces }: VisibleText, layout: Layout): Icon[] {
  return pieces.flatMap((piece) => iconsIn(piece, text, layout));
}
