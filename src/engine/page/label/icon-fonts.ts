import type { Icon } from '../../model/finding';
import type { Rendering } from '../visibility/rendering';
import { measurerFor } from '../visibility/text-metrics';
import { drawnWidth } from '../visibility/text-visibility';
import type { Piece, VisibleText } from './visible-text';

const ICON_FAMILY =
  /material (icons|symbols)|google symbols|font ?awesome|glyphicon|icomoon|icon ?font|icofont|(?<!lex|sil|rub)icons?\b|feather|phosphor|segoe (fluent|mdl2)|fontello|symbolset|ligature ?symbols/i;
/** Ligature names are ASCII. Joined scripts such as Arabic also shrink when drawn as words. */
const LIGATURE_NAME = /^[\w-]{2,}$/;
/** The range of widths of an icon, in em. */
const WIDEST_GLYPH = 2;
const NARROWEST_GLYPH = 0.3;
/** How far a glyph's width must be from that of its letters. Kerning and text ligatures stay well within it. */
const LEAST_CHANGE = 1.45;

const MOST_WORDS_BESIDE_LIGATURE = 3;

const unquote = (family: string): string => family.trim().replace(/^["']|["']$/g, '');

function hasLigatureFor(word: string, size: number, measure: (text: string) => TextMetrics): boolean {
  const whole = LIGATURE_NAME.test(word) ? measure(word).width : 0;
  if (whole < size * NARROWEST_GLYPH || whole > size * WIDEST_GLYPH) return false;
  const letters = [...word].reduce((sum, letter) => sum + measure(letter).width, 0);
  return letters > whole * LEAST_CHANGE || whole > letters * LEAST_CHANGE;
}

/** The families that the page has loaded itself, in lower case. */
function webFontsOf(rendering: Rendering): Set<string> {
  if (rendering.webFonts) return rendering.webFonts;
  const families = new Set<string>();
  // Firefox's content scripts cannot iterate the set.
  document.fonts.forEach(({ status, family }) => status === 'loaded' && families.add(unquote(family).toLowerCase()));
  return (rendering.webFonts = families);
}

function iconsIn({ node, parent, start, end }: Piece, label: string, rendering: Rendering): Icon[] {
  const { style } = rendering.boxOf(parent);
  const families = style.fontFamily.split(',').map(unquote);
  const [family = ''] = families;
  const isKnown = ICON_FAMILY.test(family);
  const isLoaded = (name: string): boolean => webFontsOf(rendering).has(name.toLowerCase());
  const words = label.slice(start, end).split(' ');
  // An unknown font is measured only if the page loaded it, and the text is as short as an icon's name would be.
  if (!isKnown && (words.length > MOST_WORDS_BESIDE_LIGATURE || !families.some(isLoaded))) return [];

  const size = Number.parseFloat(style.fontSize);
  const measure = measurerFor(style);
  const icons: Icon[] = [];
  let [inLabel, inNode] = [start, 0];
  for (const word of words) {
    const span = { start: label.indexOf(word, inLabel), end: label.indexOf(word, inLabel) + word.length };
    inLabel = span.end;
    inNode = (node?.data.indexOf(word, inNode) ?? 0) + word.length;
    const hasLigature = hasLigatureFor(word, size, measure);
    if (!hasLigature && !(isKnown && /[a-z\d]/i.test(word))) continue;
    // The drawing is checked as well as the font, since text-transform or letter-spacing can break a ligature.
    const width = node ? drawnWidth(node, inNode - word.length, inNode) : size;
    const isGlyph = hasLigature && width <= size * WIDEST_GLYPH;
    const drawnAs = isGlyph ? 'glyph' : word.length > 1 && !isLoaded(family) ? 'word' : 'unknown';
    if (isGlyph || isKnown) icons.push({ ...span, family, drawnAs, width: Math.round(width) });
  }
  return icons;
}

/** The words of a label that are set in a known icon font, or that their font draws as one glyph. */
export function findIcons({ text, pieces }: VisibleText, rendering: Rendering): Icon[] {
  return pieces.flatMap((piece) => iconsIn(piece, text, rendering));
}
