import { digestOf, withoutCounts, type Container } from '../../model/clues';
import { shorten } from '../../model/text';
import type { FlatTree } from '../dom/flat-tree';
import { attributeOf, matches, queryAll, rootOf, tagOf, targetsOf } from '../dom/nodes';
import { HEADING } from '../dom/roles';
import { wordingOf } from './headings';

export const WORDS_ID = /^[A-Za-z][a-z]*(?:[-_]+[A-Za-z][a-z]*|[A-Z][a-z]{2,})*$/;
export const POPUP = 'dialog,[role$=dialog],[role=menu],[popover]';
export const TAB_PANEL = '[role=tabpanel]';
const LANDMARKS: Record<string, string> = {
  header: 'banner',
  nav: 'navigation',
  footer: 'contentinfo',
  aside: 'complementary',
  main: 'main',
};
export const LANDMARK = Object.entries(LANDMARKS)
  .map(([tag, role]) => `${tag},[role=${role}]`)
  .join();
const LONGEST_NAME = 80;

const givenNameOf = (element: Element): string =>
  targetsOf(element, 'aria-labelledby').map(wordingOf).join(' ') || (attributeOf(element, 'aria-label') ?? '');

function containerOf(kind: Container['kind'], element: Element, name: string, title: string): Container {
  const id = attributeOf(element, 'id') ?? '';
  const key = title || (WORDS_ID.test(id) && id);
  return { kind, name: shorten(name, LONGEST_NAME).toWellFormed(), key: key ? digestOf(key) : undefined };
}

/** Of the control that says it has opened a menu. A submenu's is the last of those. */
function openerNameOf(menu: Element, tree: FlatTree): string {
  const id = attributeOf(menu, 'id');
  const openers = [...queryAll(rootOf(menu), '[aria-haspopup][aria-expanded=true]')].filter(
    (one) => !tree.contains(menu, one),
  );
  const opener = openers.find((one) => id && attributeOf(one, 'aria-controls') === id) ?? openers.at(-1);
  return opener ? givenNameOf(opener) || (tree.contains(opener, menu) ? '' : wordingOf(opener)) : '';
}

export function popupOf(control: Element, tree: FlatTree): Container | undefined {
  const parent = tree.parentOf(control);
  const popup = parent && tree.closest(parent, POPUP);
  if (!popup) return undefined;
  if (matches(popup, '[role=menu]')) {
    const name = givenNameOf(popup) || openerNameOf(popup, tree);
    // What follows the colon in "Sort by: Price" is the last choice.
    return containerOf('menu', popup, name, withoutCounts(name.replace(/[:：].*/s, '')));
  }
  const [heading, given] = [queryAll(popup, HEADING)[0], givenNameOf(popup)];
  const title = heading ? wordingOf(heading) : '';
  return containerOf('dialog', popup, given || title, title || given);
}

/** A panel that has no name is called after the tab that controls it, or else the one that is selected beside it. */
export function tabOf(control: Element, tree: FlatTree): Container | undefined {
  const panel = tree.closest(control, TAB_PANEL);
  if (!panel) return undefined;
  const ownTab = (): Element | undefined => {
    const selected = [...queryAll(rootOf(panel), '[role=tab][aria-selected=true]')];
    const id = attributeOf(panel, 'id');
    return (
      selected.find((tab) => id && attributeOf(tab, 'aria-controls') === id) ??
      (selected.length === 1 ? selected[0] : undefined)
    );
  };
  const name = givenNameOf(panel) || [ownTab() ?? []].flat().map(wordingOf).join('');
  // "Inbox (3)" is the tab that "Inbox (2)" was, but "Step 2" is not "Step 1".
  return containerOf('tab', panel, name, /[(（]\d/.test(name) ? withoutCounts(name) : name);
}

export function landmarkOf(control: Element, tree: FlatTree): string | undefined {
  const landmark = tree.closest(control, LANDMARK);
  if (!landmark) return undefined;
  // A header or footer in the content is that content's own.
  if (tree.closest(landmark, 'main,article,[role=main]')) return 'main';
  return LANDMARKS[tagOf(landmark)] ?? attributeOf(landmark, 'role') ?? undefined;
}
