import { holds } from '../../rule/judge';
import { withoutSpans } from '../../rule/text/texts';
import { judgeObservation, labelOf, type Judged } from '../controls/finding';
import type { Observation } from '../controls/observation';
import { ARIA_HIDDEN, ARIA_NAMED } from '../dom/aria-naming';
import type { FlatTree } from '../dom/flat-tree';
import { isElement, isText, matches, queryAll, tagOf } from '../dom/nodes';
import { controlRoleOf, type Control } from '../dom/roles';
import { ownWordsOf, type Label } from '../label/label';
import { visibleTextOfNode } from '../label/visible-text';
import { nativeNameOf } from '../name/native-name';
import type { Rendering } from '../visibility/rendering';
import { failFor, isLacking } from './lacking';

const REPLACES_TEXT = `${ARIA_HIDDEN},${ARIA_NAMED}`;
const FIELDS = 'input:not([type=hidden]),select,textarea';

/**
 * Whether markup leaves room for a name to differ from the text on screen: something stands between two texts,
 * or ARIA replaces one. It reads no style, and so spares most links and buttons the name computation.
 */
export function mayHideWords(holder: Element, tree: FlatTree): boolean {
  // Counts the texts and empty elements since the first text. Two or more mean that something stands between two texts.
  let leavesSinceText: number | undefined;
  const search = (element: Element, isReplaced: boolean): boolean => {
    const children = tree.childrenOf(element);
    if (children.length === 0 && leavesSinceText !== undefined && tagOf(element) !== 'br') leavesSinceText++;
    return children.some((child) => {
      if (isElement(child)) return search(child, isReplaced || matches(child, REPLACES_TEXT));
      if (!isText(child) || !child.data.trim()) return false;
      leavesSinceText = leavesSinceText === undefined ? 0 : leavesSinceText + 1;
      return isReplaced || leavesSinceText > 1;
    });
  };
  return search(holder, tagOf(holder) === 'label' && matches(holder, `${ARIA_HIDDEN},[aria-label]`));
}

/** Whether a picture's words or an unseen text come before another text. Only the first text's style is read. */
export function mayStartWithHiddenWords(holder: Element, rendering: Rendering): boolean {
  const firstTwo: { node: Node; parent: Element }[] = [];
  const search = (parent: Element): boolean =>
    rendering.tree.childrenOf(parent).some((node) => {
      if (isElement(node) && !matches(node, 'img[alt]:not([alt=""]),[aria-label]')) return search(node);
      if (isElement(node) || (isText(node) && node.data.trim())) firstTwo.push({ node, parent });
      return firstTwo.length === 2;
    });
  const first = search(holder) && firstTwo[0];
  if (!first || !isText(first.node)) return !!first;
  return first.parent !== holder && !visibleTextOfNode(first.node, first.parent, rendering).text;
}

/** The value of a field within a label ("Remind me in [5] days") splits the name, but it is in plain sight. */
function embedsAnotherField({ elements }: Label, control: Element): boolean {
  return elements.some((holder) => [...queryAll(holder, FIELDS)].some((field) => field !== control));
}

/** Whether all that the name lacks is the text of controls inside this one, which are judged for themselves. */
function repeatsInnerControl(judged: Judged, label: Label, element: Element, tree: FlatTree): boolean {
  const isInInnerControl = (start: Element): boolean => {
    for (let step: Element | undefined = start; step && !label.elements.includes(step); step = tree.parentOf(step))
      if (step !== element && controlRoleOf(step, tree)) return true;
    return false;
  };
  const inner = label.shown.pieces.filter(({ parent }) => isInInnerControl(parent));
  if (inner.length === 0) return false;
  const own = withoutSpans(judged, inner);
  return holds({ ...own, layout: { ...own.layout, parts: inner.map(({ start }) => start) } });
}

/** For a control without an ARIA name: hidden words split or replace its label, or a `<label>` replaces a button's words. */
export function hiddenTextAdvisory(control: Control, labels: Label[], rendering: Rendering): Observation | undefined {
  const { element } = control;
  const { tree } = rendering;
  const kind = 'HIDDEN_TEXT_CHANGES_NAME';
  const ownWords = ownWordsOf(control, rendering);
  const isSplit = labels.some(({ elements }) => elements.some((holder) => mayHideWords(holder, tree)));
  if (!ownWords && !isSplit) return undefined;
  const name = nativeNameOf(control, rendering);
  if (ownWords && isLacking({ control, name, labels: [ownWords] }, rendering)) {
    // Beside a <label> that shows, people may say either.
    const suggestion = labels[0]?.source === 'label' ? undefined : failFor('labelReplacesWords');
    return { control, name, labels: [ownWords], advice: { kind, suggestion } };
  }
  const observation = { control, name, labels };
  if (!isSplit || !isLacking(observation, rendering)) return undefined;
  const judged = judgeObservation(observation, rendering);
  const label = labelOf(observation, judged);
  if (embedsAnotherField(label, element) || repeatsInnerControl(judged, label, element, tree)) return undefined;
  return { ...observation, advice: { kind, suggestion: failFor('hiddenWords') } };
}
