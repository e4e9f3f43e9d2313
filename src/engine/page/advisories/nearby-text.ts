import { referencesOf } from '../dom/aria-naming';
import { attributeOf, isElement, matches, rectOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import type { Label } from '../label/label';
import { gapX, gapY } from '../visibility/geometry/gaps';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible, isVertical } from '../visibility/text-visibility';
import { textRunsBeside, type TextRun } from './text-runs';

/** Text in these heads a section or reports on something. */
const NOT_A_LABEL = 'h1,h2,h3,h4,h5,h6,legend,caption,[role=heading],[role=alert],[role=status]';
const GROUP = 'fieldset,[role=group],[role=radiogroup]';
const CHOICE = '[type=checkbox],[type=radio],[role=checkbox],[role=radio]';
/** In a table with column headers, only a row's first cell names the row. */
const INNER_DATA_CELL = 'thead~tbody>tr>td:not(:first-child)';
/** What follows a "select all" checkbox. */
const NEXT_HEADER = 'thead th,th+th';
/** A sign, a note in brackets or the start of an address ("£", "(optional)", "https://") only decorates a field. */
const DECORATION = /^[^\p{L}\p{N}]*$|^[(（][^()（）]*[)）][\s:：*]*$|^\w+:\/\//u;
const WIDE_CHARACTERS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/gu;

/** The label of a choice is often a whole statement ("I agree to the terms of use."). */
const LONGEST = { field: { words: 8, width: 60 }, choice: { words: 16, width: 110 } };
/** In heights of the text's line. */
const FARTHEST = { above: 1.5, before: 12, after: 2.5, indent: 2 };
const CLEARLY_NEARER = 0.6;
/** In pixels. */
const NARROWEST_FIELD = 10;

const parentsOf = ({ shown }: TextRun): Element[] => shown.pieces.map(({ parent }) => parent);

const isInLabel = (run: TextRun, { tree }: Rendering): boolean =>
  parentsOf(run).every((parent) => tree.closest(parent, 'label'));
const endsInColon = ({ shown }: TextRun): boolean => /[:：][\s*]*$/.test(shown.text);

function readsAsLabel(run: TextRun, isAfter: boolean, rendering: Rendering): boolean {
  const { text } = run.shown;
  const isMarkedUp = isInLabel(run, rendering);
  const longest = isAfter || isMarkedUp ? LONGEST.choice : LONGEST.field;
  const words = text.split(' ').filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  if (words > longest.words || text.replace(WIDE_CHARACTERS, '..').length > longest.width) return false;
  // After one or two words, a period marks an abbreviation ("Order no.").
  const isSentence = /[!。！।]$/.test(text) || (text.endsWith('.') && words > 2);
  return isAfter || isMarkedUp || !isSentence;
}

/** Whether the text is another field's `<label>`. One on this field's line alone is taken as its own, with a wrong `for`. */
function labelsAnother(label: Element | undefined, { rect }: TextRun, field: Element): boolean {
  if (!(label instanceof HTMLLabelElement) || !label.control || label.htmlFor === attributeOf(field, 'id'))
    return false;
  return gapY(rect, rectOf(field)) >= 0 || gapY(rect, rectOf(label.control)) < 0;
}

/** A heading, a link, the name of the field's group, or the label of another control. */
function hasAnotherJob(run: TextRun, field: Element, isAfter: boolean, { tree }: Rendering): boolean {
  const parents = parentsOf(run);
  const group = tree.closest(field, GROUP);
  const groupNames = group ? referencesOf(group, tree) : [];
  const { beyond } = run;
  const labelsOtherChoice =
    beyond && matches(beyond, CHOICE) && gapY(run.rect, rectOf(beyond)) < 0 && (!isAfter || endsInColon(run));
  const isOtherColumn = isElement(run.branch) && matches(run.branch, isAfter ? NEXT_HEADER : INNER_DATA_CELL);
  return (
    labelsOtherChoice ||
    isOtherColumn ||
    parents.every((parent) => tree.closest(parent, 'a[href]')) ||
    parents.some(
      (parent) =>
        tree.closest(parent, NOT_A_LABEL) ||
        labelsAnother(tree.closest(parent, 'label'), run, field) ||
        groupNames.some((name) => tree.contains(name, parent)),
    )
  );
}

/** In columns, the distance that counts is the one between the text's cell and the field's. */
function standsBeside(run: TextRun, field: Element, isAfter: boolean, rendering: Rendering): boolean {
  const { branch, rect, lineHeight } = run;
  const fieldRect = rectOf(field);
  if (run.passed.length > 0 || gapY(rect, fieldRect) >= 0) return false;
  const row = rendering.tree.parentOf(branch);
  if (row === rendering.tree.parentOf(field) || (row && rendering.displayOf(row) === 'table-row')) return true;
  const cell = isElement(branch) && rendering.displayOf(branch) !== 'contents' ? rectOf(branch) : rect;
  return gapX(cell, fieldRect) <= lineHeight * (isAfter ? FARTHEST.after : FARTHEST.before);
}

/** Text over several fields in a row belongs to the first. */
function standsAbove({ rect, lineHeight, passed }: TextRun, below: DOMRect): boolean {
  return (
    gapX(rect, below) < 0 &&
    rect.top < below.top &&
    gapY(rect, below) <= lineHeight * FARTHEST.above &&
    passed.every((control) => gapX(rect, control) >= 0)
  );
}

/** Text above a field may be the caption under the field before, or a title centred over fields with placeholders. */
function isCaptionOrTitle(run: TextRun, field: Element, rendering: Rendering): boolean {
  if (endsInColon(run) || isInLabel(run, rendering)) return false;
  const { rect, lineHeight, beyond } = run;
  const fieldRect = rectOf(field);
  const gapToPrevious = beyond ? gapY(rect, rectOf(beyond)) : -1;
  const isCaption = gapToPrevious >= 0 && gapY(rect, fieldRect) - gapToPrevious > lineHeight * CLEARLY_NEARER;
  const indent = Math.min(Math.abs(rect.left - fieldRect.left), Math.abs(rect.right - fieldRect.right));
  return isCaption || (!!attributeOf(field, 'placeholder')?.trim() && indent > lineHeight * FARTHEST.indent);
}

/** Whether `upper` looks like the label, and `lower` like the hint or error message under it. */
function outranks(upper: TextRun, lower: TextRun, rendering: Rendering): boolean {
  const [one, other] = [upper, lower].map((run) => parentsOf(run)[0]) as [Element, Element];
  if (rendering.tree.closest(other, 'label,th')) return false;
  const [style, otherStyle] = [rendering.boxOf(one).style, rendering.boxOf(other).style];
  return (
    !!rendering.tree.closest(one, 'label') ||
    Number.parseFloat(style.fontSize) > Number.parseFloat(otherStyle.fontSize) ||
    Number(style.fontWeight) > Number(otherStyle.fontWeight)
  );
}

/** The nearest phrase in a label's place, preceded by the one above it if that outranks it. */
function runsInPlace(field: Element, isAfter: boolean, rendering: Rendering): TextRun[] {
  const fieldRect = rectOf(field);
  let nearest: TextRun | undefined;
  for (const run of textRunsBeside(field, isAfter, rendering)) {
    const { text } = run.shown;
    // A number may label a choice, but before a field it counts characters or rows.
    if (DECORATION.test(text) || (!isAfter && !/\p{L}/u.test(text))) continue;
    if (nearest)
      return standsAbove(run, nearest.rect) && outranks(run, nearest, rendering) ? [run, nearest] : [nearest];
    if (isVertical(field, rendering)) return run.passed.length > 0 ? [] : [run];
    if (standsBeside(run, field, isAfter, rendering)) return [run];
    if (isAfter || gapY(run.rect, fieldRect) > run.lineHeight * FARTHEST.above) break;
    if (!standsAbove(run, fieldRect)) continue;
    if (isCaptionOrTitle(run, field, rendering)) break;
    nearest = run;
  }
  return nearest ? [nearest] : [];
}

function labelFrom(run: TextRun, { tree }: Rendering): Label {
  const parents = parentsOf(run);
  const holdsAll = (element: Element): boolean => parents.every((parent) => tree.contains(element, parent));
  let holder = parents[0] as Element;
  while (!holdsAll(holder)) holder = tree.parentOf(holder) as Element;
  return { source: 'nearby', elements: [holder], shown: run.shown };
}

/** Short text where a field's label would stand: before or above it, or after a checkbox or radio. The likeliest is first. */
export function nearbyLabelsOf({ element, role }: Control, rendering: Rendering): Label[] {
  const onSide = (isAfter: boolean): Label[] =>
    runsInPlace(element, isAfter, rendering)
      .filter((run) => readsAsLabel(run, isAfter, rendering) && !hasAnotherJob(run, element, isAfter, rendering))
      .map((run) => labelFrom(run, rendering));
  if (role === 'checkbox' || role === 'radio') return onSide(true);
  if (role === 'switch') return [...onSide(true), ...onSide(false)];
  // A text field that is unseen, or only as wide as its caret, is part of a widget. The text beside it is that widget's value.
  const isCaret = rectOf(element).width < NARROWEST_FIELD;
  return !isCaret && isBoxVisible(element, rendering) ? onSide(false) : [];
}
