import { attributeOf, isElement, matches, rectOf } from '../dom/nodes';
import { gapX, gapY } from '../visibility/geometry/gaps';
import type { Rendering } from '../visibility/rendering';
import { isVertical } from '../visibility/text-visibility';
import { isInLabelElement, isMarkedAsLabel, type Search } from './other-jobs';
import { liesInside, parentsOf, textRunsBeside, type TextRun } from './text-runs';

// Where a field's label would stand.

/** A sign, a note in brackets or the start of an address ("£", "(optional)", "https://") only decorates a field. */
const DECORATION = /^[^\p{L}\p{N}]*$|^[(（][^()（）]*[)）][\s:：*]*$|^\w+:\/\//u;
/** In heights of the text's line. */
const FARTHEST = { above: 1.5, before: 12, after: 2.5, indent: 2 };
const CLEARLY_NEARER = 0.6;
/** In pixels. Beyond this, plain text was never seen to label a field that has a name. */
const FARTHEST_FROM_NAMED = 100;

/** In columns, the distance that counts is the one between the text's cell and the field's. */
function standsBeside(run: TextRun, { field, isAfter, isNamed }: Search, rendering: Rendering): boolean {
  const { branch, rect, lineHeight } = run;
  const fieldRect = rectOf(field);
  if (run.passed.length > 0 || gapY(rect, fieldRect) >= 0) return false;
  const row = rendering.tree.parentOf(branch);
  if (row && rendering.displayOf(row) === 'table-row') return true;
  // A switch often stands at the far end of its label's row.
  const mayBeFar = !isNamed || matches(field, '[role=switch]') || isMarkedAsLabel(run.shown, rendering);
  if (!mayBeFar && gapX(rect, fieldRect) > FARTHEST_FROM_NAMED) return false;
  if (row === rendering.tree.parentOf(field)) return true;
  const cell = isElement(branch) && rendering.displayOf(branch) !== 'contents' ? rectOf(branch) : rect;
  return gapX(cell, fieldRect) <= lineHeight * (isAfter ? FARTHEST.after : FARTHEST.before);
}

/** Text over several fields in a row belongs to the first. */
function standsAbove({ rect, lineHeight, passed }: TextRun, below: DOMRect): boolean {
  return (
    gapX(rect, below) < 0 &&
    rect.top < below.top &&
    gapY(rect, below) <= lineHeight * FARTHEST.above &&
    passed.every((control) => matches(control, 'button,[role=button]') || gapX(rect, rectOf(control)) >= 0)
  );
}

/** Text above a field may be the caption under the field before, or a title centred over fields with placeholders. */
function isCaptionOrTitle(run: TextRun, field: Element, rendering: Rendering): boolean {
  if (isMarkedAsLabel(run.shown, rendering)) return false;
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
export function runsInPlace(search: Search, rendering: Rendering): TextRun[] {
  const { field, isAfter } = search;
  const fieldRect = rectOf(field);
  let nearest: TextRun | undefined;
  for (const run of textRunsBeside(field, isAfter, rendering)) {
    const { text } = run.shown;
    // A number may label a choice, but before a field it counts characters or rows.
    if (DECORATION.test(text) || (!isAfter && !/\p{L}/u.test(text))) continue;
    // Text inside the field is a floating label, or else a prefix or a widget's value.
    if (!isAfter && liesInside(run, fieldRect)) continue;
    if (nearest)
      return standsAbove(run, nearest.rect) && outranks(run, nearest, rendering) ? [run, nearest] : [nearest];
    if (isVertical(field, rendering)) return run.passed.length > 0 ? [] : [run];
    if (standsBeside(run, search, rendering)) return [run];
    if (isAfter || gapY(run.rect, fieldRect) > run.lineHeight * FARTHEST.above) break;
    if (!standsAbove(run, fieldRect)) continue;
    if (isCaptionOrTitle(run, field, rendering)) break;
    nearest = run;
  }
  return nearest ? [nearest] : [];
}

/** A label may follow its field in the markup, and be drawn just above it. */
function isRaised({ rect, lineHeight }: TextRun, fieldRect: DOMRect): boolean {
  return gapX(rect, fieldRect) < 0 && rect.top < fieldRect.top && gapY(rect, fieldRect) <= lineHeight;
}

/**
 * Text that floats inside a field, or has floated up from there. Only a `<label>` will do in a combo box, where other
 * text is the chosen value.
 */
export function floatingRunOf(field: Element, role: string, rendering: Rendering): TextRun | undefined {
  const fieldRect = rectOf(field);
  const floats = (run: TextRun): boolean => {
    if (!liesInside(run, fieldRect)) return false;
    if (isInLabelElement(run.shown, rendering)) return true;
    const isRightToLeft = rendering.boxOf(field).style.direction === 'rtl';
    const indent = isRightToLeft ? fieldRect.right - run.rect.right : run.rect.left - fieldRect.left;
    return role === 'textbox' && matches(field, 'input,textarea') && indent < fieldRect.width / 4;
  };
  const nearest = (isAfter: boolean): TextRun | undefined => {
    for (const run of textRunsBeside(field, isAfter, rendering))
      if (/\p{L}/u.test(run.shown.text) && !DECORATION.test(run.shown.text)) return run;
    return undefined;
  };
  const after = nearest(true);
  if (after && (floats(after) || isRaised(after, fieldRect))) return after;
  const before = nearest(false);
  return before && floats(before) ? before : undefined;
}
