import { rectOf } from '../dom/nodes';
import { findIcons } from '../label/icon-fonts';
import { visibleTextOfNode, type VisibleText } from '../label/visible-text';
import { gapX, gapY, WIDEST_TOUCH } from '../visibility/geometry/gaps';
import type { Rendering } from '../visibility/rendering';
import { linesOf } from '../visibility/text-visibility';
import { neighboursOf } from './neighbours';

/** Visible text that reads as one phrase: no block's edge or control interrupts it. */
export interface TextRun {
  shown: VisibleText;
  /** Around all its lines. */
  rect: DOMRect;
  lineHeight: number;
  /** The outermost node that holds its nearest text but not the field. */
  branch: Node;
  /** The controls between it and the field. */
  passed: Element[];
  /** The control that comes next on the side away from the field, with no other text between. */
  beyond?: Element;
}

interface Fragment {
  shown: VisibleText;
  lines: DOMRect[];
  branch: Node;
}

/** In heights of a line. Text further off is another phrase. */
const WIDEST_SPACE = 1.5;

/** How far `second` is drawn from the end of `first`, in heights of a line. A wrapped line counts as a space. */
function distance(first: Fragment, second: Fragment): number {
  const [end, start] = [first.lines.at(-1), second.lines[0]] as [DOMRect, DOMRect];
  const isWrapped = gapY(end, start) > -end.height / 3;
  return isWrapped ? 1 + Math.max(0, gapY(end, start)) / end.height : gapX(end, start) / end.height;
}

function joined(fragments: Fragment[]): VisibleText {
  const whole: VisibleText = { text: '', pieces: [], joints: [] };
  for (const [index, fragment] of fragments.entries()) {
    const previous = fragments[index - 1];
    if (previous) {
      const isSpaced =
        /\s$/.test(previous.shown.pieces[0]?.node?.data ?? '') ||
        /^\s/.test(fragment.shown.pieces[0]?.node?.data ?? '');
      if (isSpaced || distance(previous, fragment) > WIDEST_TOUCH) whole.text += ' ';
    }
    const start = whole.text.length;
    whole.text += fragment.shown.text;
    for (const piece of fragment.shown.pieces) whole.pieces.push({ ...piece, start, end: whole.text.length });
  }
  return whole;
}

function around(lines: DOMRect[]): DOMRect {
  const left = lines.reduce((least, line) => Math.min(least, line.left), Infinity);
  const top = lines.reduce((least, line) => Math.min(least, line.top), Infinity);
  const right = lines.reduce((most, line) => Math.max(most, line.right), -Infinity);
  const bottom = lines.reduce((most, line) => Math.max(most, line.bottom), -Infinity);
  return new DOMRect(left, top, right - left, bottom - top);
}

function isIcon(shown: VisibleText, rendering: Rendering): boolean {
  return findIcons(shown, rendering).some(({ start, end }) => end - start === shown.text.length);
}

/**
 * The phrases before or after a field, nearest first. Only controls before it on its line are passed, to reach the row
 * above.
 */
export function* textRunsBeside(field: Element, isAfter: boolean, rendering: Rendering): Generator<TextRun> {
  const fieldRect = rectOf(field);
  const passed: Element[] = [];
  let fragments: Fragment[] = [];
  let isBroken = false;

  function* finish(beyond?: Element): Generator<TextRun> {
    const [nearest] = fragments;
    if (!nearest) return;
    const shown = joined(isAfter ? fragments : fragments.toReversed());
    const rect = around(fragments.flatMap(({ lines }) => lines));
    fragments = [];
    yield { shown, rect, lineHeight: nearest.lines[0]?.height ?? 0, branch: nearest.branch, passed, beyond };
  }

  for (const neighbour of neighboursOf(field, isAfter, rendering)) {
    if (neighbour.kind === 'break') isBroken = true;
    else if (neighbour.kind === 'control') {
      const rect = rectOf(neighbour.element);
      if (rect.width <= 1 && !/^(checkbox|radio)$/.test((neighbour.element as HTMLInputElement).type)) continue;
      yield* finish(neighbour.element);
      if (isAfter || gapY(rect, fieldRect) >= 0) return;
      passed.push(neighbour.element);
    } else if (neighbour.node.data.trim()) {
      const shown = visibleTextOfNode(neighbour.node, neighbour.parent, rendering);
      if (!shown.text || isIcon(shown, rendering)) continue;
      const fragment = { shown, lines: linesOf(neighbour.node), branch: neighbour.branch };
      const last = fragments.at(-1);
      const isFar = last && (isAfter ? distance(last, fragment) : distance(fragment, last)) > WIDEST_SPACE;
      if (isBroken || isFar) yield* finish();
      isBroken = false;
      fragments.push(fragment);
    }
  }
  yield* finish();
}

export const parentsOf = ({ shown }: TextRun): Element[] => shown.pieces.map(({ parent }) => parent);

/** Whether a text is drawn within a box, or on its upper edge as a raised label is. */
export function liesInside({ rect }: TextRun, box: DOMRect): boolean {
  const [x, y] = [rect.left + rect.width / 2, rect.top + rect.height / 2];
  return x > box.left && x < box.right && y > box.top - rect.height / 4 && y < box.bottom;
}
