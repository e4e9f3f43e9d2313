import { digestOf, type Clues } from '../../model/clues';
import { withoutSecrets, withoutTracking } from '../../model/secrets';
import type { FlatTree } from '../dom/flat-tree';
import { attributeOf, rootOf } from '../dom/nodes';
import { landmarkOf, POPUP, popupOf, TAB_PANEL, tabOf, WORDS_ID } from './containers';
import { besideOf, ITEM, itemOf } from './items';
import type { Locator } from './locator';

/** Whatever a control's clues are read from. A watch looks again at the controls in one that has changed. */
export const CLUE_HOLDER = `${POPUP},${TAB_PANEL},${ITEM}`;
const TOGGLES = ['aria-pressed', 'aria-expanded', 'aria-checked', 'aria-selected'];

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

/** Every instance of a component has the ids in its shadow root. They tell a control only together with their host's. */
function chosenIdOf(element: Element, locator: Locator): string | undefined {
  const [id, root] = [attributeOf(element, 'id'), rootOf(element)];
  if (!id || !WORDS_ID.test(id) || !locator.isUniqueId(id, root)) return undefined;
  const hostId = root instanceof ShadowRoot ? chosenIdOf(root.host, locator) : '';
  return hostId === undefined ? undefined : `${hostId} ${id}`.trim();
}

/** The clues that are in the control's own attributes. */
export function ownKeysOf(
  control: Element,
  locator: Locator,
): Pick<Clues, 'id' | 'serial' | 'field' | 'target' | 'query'> {
  const id = attributeOf(control, 'id');
  const chosenId = chosenIdOf(control, locator);
  const field = attributeOf(control, 'name');
  return {
    ...(id && { [chosenId ? 'id' : 'serial']: digestOf(chosenId ?? id) }),
    ...(field && !/\d/.test(field) && { field: digestOf(field) }),
    ...linkOf(control),
  };
}

export function cluesOf(control: Element, tree: FlatTree, locator: Locator): Clues {
  const popup = popupOf(control, tree);
  const item = itemOf(control, popup, tree);
  const toggle = TOGGLES.find((attribute) => attributeOf(control, attribute) !== null);
  return {
    ...ownKeysOf(control, locator),
    item,
    beside: item ? undefined : besideOf(control, tree),
    heading: locator.headings.above(control),
    landmark: landmarkOf(control, tree),
    popup,
    tab: tabOf(control, tree),
    frame: window === window.top ? undefined : digestOf(withoutSecrets(location.pathname)),
    toggle: toggle && `${attributeOf(control, toggle)}`,
  };
}
