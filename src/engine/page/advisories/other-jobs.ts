import { referencesOf } from '../dom/aria-naming';
import { attributeOf, isElement, matches, rectOf } from '../dom/nodes';
import { HEADING } from '../dom/roles';
import type { VisibleText } from '../label/visible-text';
import { gapY } from '../visibility/geometry/gaps';
import { pixelsOf } from '../visibility/geometry/region';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible } from '../visibility/text-visibility';
import { liesInside, parentsOf, type TextRun } from './text-runs';

// Text can stand where a label would and still be something else.

/** A field whose label is sought, and the side on which that is sought. */
export interface Search {
  field: Element;
  isAfter: boolean;
  /** Text beside a field that has a name is seldom its label, so more is asked of it. */
  isNamed: boolean;
}

/** Text in these names a whole or reports on something. */
const NOT_A_LABEL = 'legend,caption,output,[role=alert],[role=status]';
const GROUP = 'fieldset,[role=group],[role=radiogroup]';
const CHOICE = '[type=checkbox],[type=radio],[role=checkbox],[role=radio]';
/** In a table with column headers, only a row's first cell names the row. */
const INNER_DATA_CELL = 'thead~tbody>tr>td:not(:first-child)';
/** What follows a checkbox that selects one row, or all. */
const NEXT_CELL = 'thead th,th+th,[role=columnheader],thead~tbody td,[role=gridcell],[role=cell]';
const WIDE_CHARACTERS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/gu;

/** The label of a choice is often a whole statement ("I agree to the terms of use."). */
const LONGEST = { field: { words: 8, width: 60 }, choice: { words: 16, width: 110 } };
/** Text this many times the size of a field's own is a title. */
const TITLE_SIZE = 1.4;
/** In pixels. Fields have smaller text than the page around them, unless they are styled. */
const USUAL_SIZE = 15;

const GREETING =
  /^(welcome|hello|hi|hey|good (morning|afternoon|evening)|(signed|logged) in|willkommen|hallo|guten (morgen|tag|abend)|bienvenid[oa]s?|hola|bienvenue|bonjour)\b|ようこそ|こんにちは|欢迎|你好/i;
/** "Showing 20 results", "Page 2 of 6", "20件". */
const STATUS = /\d \p{L}|\d ?[-–/] ?\d|\d[件个条건]/u;
/** These follow the field before, or link two fields. As labels they would have a capital. */
const UNIT_OR_LINK =
  /^(k?g|mg|lbs?|oz|[ckm]?m|mi(les)?|ft|in|px|ml|l|h|hrs?|hours|min(ute)?s?|s|days|weeks|months|years|of|and|or|x|EUR|USD|GBP|CHF|円|元)\.?$/;

export const isInLabelElement = ({ pieces }: VisibleText, { tree }: Rendering): boolean =>
  pieces.every(({ parent }) => tree.closest(parent, 'label'));

const endsInColon = ({ text }: VisibleText): boolean => /[:：][\s*]*$/.test(text);

/** Whether a `<label>`, a colon or the star of a required field shows that a text is meant as a label. */
export function isMarkedAsLabel(shown: VisibleText, rendering: Rendering): boolean {
  return endsInColon(shown) || shown.text.endsWith('*') || isInLabelElement(shown, rendering);
}

/** Not too long, and no sentence, greeting, status or unit. */
export function readsAsLabel({ shown }: TextRun, { isAfter }: Search, rendering: Rendering): boolean {
  const { text } = shown;
  const isFree = isAfter || isInLabelElement(shown, rendering);
  const longest = isFree ? LONGEST.choice : LONGEST.field;
  const words = text.split(' ').filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  if (words > longest.words || text.replace(WIDE_CHARACTERS, '..').length > longest.width) return false;
  if (!isAfter && UNIT_OR_LINK.test(text)) return false;
  if (isFree || endsInColon(shown)) return true;
  // After one or two words, a period marks an abbreviation ("Order no.").
  const isSentence = /[!。！।]$/.test(text) || (text.endsWith('.') && words > 2);
  return !isSentence && !GREETING.test(text) && !STATUS.test(text);
}

/** Whether the text is another field's `<label>`. One on this field's line alone is taken as its own, with a wrong `for`. */
function labelsAnother(label: Element | undefined, { rect }: TextRun, field: Element, rendering: Rendering): boolean {
  if (!(label instanceof HTMLLabelElement) || !label.control || label.htmlFor === attributeOf(field, 'id'))
    return false;
  // A field that cannot be seen has been replaced, and this may be its widget.
  if (matches(label.control, 'select,textarea') && !isBoxVisible(label.control, rendering)) return false;
  return gapY(rect, rectOf(field)) >= 0 || gapY(rect, rectOf(label.control)) < 0;
}

function belongsToNeighbour(run: TextRun, { field, isAfter }: Search, rendering: Rendering): boolean {
  const { beyond, branch, rect, shown } = run;
  if (beyond && liesInside(run, rectOf(beyond))) return true;
  if (beyond && matches(beyond, CHOICE) && gapY(rect, rectOf(beyond)) < 0 && (!isAfter || endsInColon(shown)))
    return true;
  const otherColumn = isAfter ? NEXT_CELL : INNER_DATA_CELL;
  if (isElement(branch) && matches(branch, otherColumn)) return true;
  return parentsOf(run).some((parent) => labelsAnother(rendering.tree.closest(parent, 'label'), run, field, rendering));
}

/** A heading, by its markup or its size, or something to click. */
function isTitleOrLink(run: TextRun, { field, isAfter, isNamed }: Search, rendering: Rendering): boolean {
  const { tree } = rendering;
  const parents = parentsOf(run);
  if (parents.every((parent) => tree.closest(parent, 'a[href]'))) return true;
  if (isMarkedAsLabel(run.shown, rendering)) return false;
  if (parents.some((parent) => tree.closest(parent, HEADING))) return true;
  const { fontSize, cursor } = rendering.boxOf(parents[0] as Element).style;
  const ownSize = Math.max(pixelsOf(rendering.boxOf(field).style.fontSize), USUAL_SIZE);
  return isNamed && !isAfter && (cursor === 'pointer' || pixelsOf(fontSize) >= ownSize * TITLE_SIZE);
}

/** A title, a link, a status, the name of the field's group, or the text of another control or column. */
export function hasAnotherJob(run: TextRun, search: Search, rendering: Rendering): boolean {
  const { tree } = rendering;
  const group = tree.closest(search.field, GROUP);
  const groupNames = group ? referencesOf(group, tree) : [];
  const namesWhole = (parent: Element): boolean =>
    !!tree.closest(parent, NOT_A_LABEL) || groupNames.some((name) => tree.contains(name, parent));
  return (
    parentsOf(run).some(namesWhole) ||
    isTitleOrLink(run, search, rendering) ||
    belongsToNeighbour(run, search, rendering)
  );
}
