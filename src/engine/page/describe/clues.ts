import { digestOf, withoutCounts, type Clues, type Popup } from '../../model/clues';
import { withoutSecrets, withoutTracking } from '../../model/secrets';
import { shorten } from '../../model/text';
import type { FlatTree } from '../dom/flat-tree';
import { attributeOf, isElement, isText, matches, propertyOf, queryAll, rootOf, tagOf, targetsOf } from '../dom/nodes';
import { HEADING } from '../dom/roles';
import { wordingOf } from './headings';
import type { Locator } from './locator';

const WORDS_ID = /^[A-Za-z][a-z]*(?:[-_]+[A-Za-z][a-z]*|[A-Z][a-z]{2,})*$/;
const POPUP = 'dialog,[role$=dialog],[role=menu],[popover]';
const ITEM = 'li,tr,article,[role=listitem],[role=row],[role=article],[data-index]';
/** Whatever a control's clues are read from. A watch looks again at the controls in one that has changed. */
export const CLUE_HOLDER = `${POPUP},${ITEM}`;
const LANDMARKS: Record<string, string> = {
  header: 'banner',
  nav: 'navigation',
  footer: 'contentinfo',
  aside: 'complementary',
  main: 'main',
};
const LANDMARK = Object.entries(LANDMARKS)
  .map(([tag, role]) => `${tag},[role=${role}]`)
  .join();
/** Text that changes with a state, or that a person typed or chose. */
const UNSTEADY =
  'button,label,select,textarea,output,time,script,style,svg,[role=button],[role=alert],[role=status],[aria-live],[contenteditable]';
const TOGGLES = ['aria-pressed', 'aria-expanded', 'aria-checked', 'aria-selected'];
/** How far above a control its item may be. Further up, what is only built like its neighbours is a column of the layout. */
const ITEM_LEVELS = { marked: 8, repeated: 4 };
const ITEM_TEXTS = 3;
const NODES_READ = 80;
const LONGEST_POPUP_NAME = 80;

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

function itemOf(control: Element, popup: Popup | undefined, tree: FlatTree): string[] | undefined {
  let holder = tree.parentOf(control);
  for (let level = 0; holder && level < ITEM_LEVELS.marked; level++, holder = tree.parentOf(holder)) {
    if (matches(holder, `${POPUP},${LANDMARK},form`) && !tree.closest(holder, 'article')) break;
    const isItem = matches(holder, ITEM) || (level < ITEM_LEVELS.repeated && isRepeated(holder));
    const texts = isItem ? firstTexts(holder, control, tree) : [];
    if (texts.length > 0) return texts.map(digestOf);
  }
  // A dialog without a title is told by its first texts, as an item is.
  const dialog = popup?.kind === 'dialog' && !popup.key && tree.closest(control, POPUP);
  return dialog ? firstTexts(dialog, control, tree).map((text) => digestOf(withoutCounts(text))) : undefined;
}

function popupOf(control: Element, tree: FlatTree): Popup | undefined {
  const parent = tree.parentOf(control);
  const popup = parent && tree.closest(parent, POPUP);
  if (!popup) return undefined;
  const kind = matches(popup, '[role=menu]') ? 'menu' : 'dialog';
  const given = targetsOf(popup, 'aria-labelledby').map(wordingOf).join(' ') || attributeOf(popup, 'aria-label');
  const heading = queryAll(popup, HEADING)[0];
  const title = heading && wordingOf(heading);
  const id = attributeOf(popup, 'id') ?? '';
  const key = title || given || (WORDS_ID.test(id) && id);
  return {
    kind,
    name: shorten(given || title || '', LONGEST_POPUP_NAME).toWellFormed(),
    key: key ? digestOf(key) : undefined,
  };
}

function linkOf(control: Element): Pick<Clues, 'target' | 'query'> {
  const href = attributeOf(control, 'href')?.trim();
  if (!href || /^(#!?$|javascript:)/i.test(href)) return {};
  const url = href.startsWith('#') ? null : URL.parse(href, document.baseURI);
  const address = withoutTracking(url ? url.href.replace(location.origin, '') : href);
  // A digest would help to guess a secret. Without that, links to different things would look the same.
  if (withoutSecrets(address) !== address) return {};
  const [target = '', query] = address.split(/\?(.*)/s);
  return { target: digestOf(target), query: query && digestOf(query) };
}

/** The clues that are in the control's own attributes. */
export function ownKeysOf(
  control: Element,
  locator: Locator,
): Pick<Clues, 'id' | 'serial' | 'field' | 'target' | 'query'> {
  const id = attributeOf(control, 'id');
  const field = attributeOf(control, 'name');
  return {
    ...(id && { [WORDS_ID.test(id) && locator.isUniqueId(id, rootOf(control)) ? 'id' : 'serial']: digestOf(id) }),
    ...(field && !/\d/.test(field) && { field: digestOf(field) }),
    ...linkOf(control),
  };
}

export function cluesOf(control: Element, tree: FlatTree, locator: Locator): Clues {
  const popup = popupOf(control, tree);
  const landmark = tree.closest(control, LANDMARK);
  // A header or footer in the content is that content's own.
  const isOfContent = landmark && tree.closest(landmark, 'main,article,[role=main]');
  const toggle = TOGGLES.find((attribute) => attributeOf(control, attribute) !== null);
  return {
    ...ownKeysOf(control, locator),
    item: itemOf(control, popup, tree),
    heading: locator.headings.above(control),
    landmark: isOfContent ? 'main' : landmark && (LANDMARKS[tagOf(landmark)] ?? attributeOf(landmark, 'role') ?? ''),
    popup,
    toggle: toggle && `${attributeOf(control, toggle)}`,
  };
}
