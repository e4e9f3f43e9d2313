import { digestOf, withoutCounts, type Container } from '../../model/clues';
import type { FlatTree } from '../dom/flat-tree';
import { attributeOf, isElement, isText, matches, propertyOf, tagOf } from '../dom/nodes';
import { HEADING } from '../dom/roles';
import { LANDMARK, POPUP } from './containers';
import { wordingOf } from './headings';

export const ITEM = 'li,tr,article,[role=listitem],[role=row],[role=article],[data-index]';
/** Text that changes with a state, or that a person typed or chose. */
const UNSTEADY =
  'button,label,select,textarea,output,time,script,style,svg,[role=button],[role=alert],[role=status],[aria-live],[contenteditable]';
/** How far above a control its item may be. Further up, what is only built like its neighbours is a column of the layout. */
const ITEM_LEVELS = { marked: 8, repeated: 4 };
const ITEM_TEXTS = 3;
const NODES_READ = 80;
/** A parent with more children than this is no small box, such as a banner. */
const MOST_NEIGHBOURS = 4;

/** The first texts with letters in an element, other than the control's own. */
function firstTexts(holder: Element, control: Element, tree: FlatTree): string[] {
  const texts: string[] = [];
  let room = NODES_READ;
  const read = (element: Element): void => {
    const children = tree.childrenOf(element);
    if (children.some((child) => isText(child) && /\p{L}/u.test(child.data)))
      texts.push(
        children.map((child) => (isText(child) ? child.data : isPlain(child) ? wordingOf(child) : '')).join(''),
      );
    for (const child of children) {
      if (texts.length >= ITEM_TEXTS || room-- <= 0) return;
      if (isElement(child) && child !== control && !matches(child, UNSTEADY)) read(child);
    }
  };
  // As the number in "Order <b>12</b>".
  const isPlain = (node: Node): node is Element => isElement(node) && node !== control && matches(node, 'b,strong,bdi');
  read(holder);
  return texts.map((text) => text.replace(/\s+/g, ' ').trim());
}

/** Whether it is one of several that are built alike, as cards are. */
function isRepeated(element: Element): boolean {
  const kindOf = (one: Element): string => `${tagOf(one)} ${propertyOf(one, 'classList')[0] ?? ''}`;
  const hasHeading = (one: Element): boolean => {
    const first = propertyOf(one, 'firstElementChild');
    return !!first && matches(first, HEADING);
  };
  return [propertyOf(element, 'previousElementSibling'), propertyOf(element, 'nextElementSibling')].some(
    (sibling) =>
      sibling &&
      kindOf(sibling) === kindOf(element) &&
      (!!attributeOf(element, 'class') ||
        !!attributeOf(element, 'style') ||
        (hasHeading(sibling) && hasHeading(element))),
  );
}

export function itemOf(control: Element, popup: Container | undefined, tree: FlatTree): string[] | undefined {
  let holder = tree.parentOf(control);
  for (let level = 0; holder && level < ITEM_LEVELS.marked; level++, holder = tree.parentOf(holder)) {
    if (matches(holder, `${POPUP},${LANDMARK},form`) && !tree.closest(holder, 'article')) break;
    const isItem = matches(holder, ITEM) || (level < ITEM_LEVELS.repeated && isRepeated(holder));
    const texts = isItem ? firstTexts(holder, control, tree) : [];
    if (texts.length > 0) return texts.map(digestOf);
  }
  // A dialog or menu without a name is told by its first texts, as an item is.
  const unnamed = popup && !popup.key && tree.closest(control, POPUP);
  return unnamed ? firstTexts(unnamed, control, tree).map((text) => digestOf(withoutCounts(text))) : undefined;
}

/** The texts of the small box that a control is in. */
export function besideOf(control: Element, tree: FlatTree): string[] | undefined {
  const box = tree.parentOf(control);
  const isSmall = box && matches(box, 'div,p,span') && box.children.item(MOST_NEIGHBOURS) === null;
  return isSmall ? firstTexts(box, control, tree).map((text) => digestOf(withoutCounts(text))) : undefined;
}
