import type { FlatTree } from '../dom/flat-tree';
import { isElement, isText, matches, queryAll, tagOf } from '../dom/nodes';
import type { Label } from '../label/label';

const REPLACES_TEXT = '[aria-hidden],[aria-label],[aria-labelledby]';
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
  return search(holder, tagOf(holder) === 'label' && matches(holder, '[aria-label]'));
}

/** The value of a field within a label ("Remind me in [5] days") splits the name, but it is in plain sight. */
export function embedsAnotherField({ elements }: Label, control: Element): boolean {
  return elements.some((holder) => [...queryAll(holder, FIELDS)].some((field) => field !== control));
}
