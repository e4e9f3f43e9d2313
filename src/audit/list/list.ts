import type { Details } from '../../engine/model/details';
import type { Finding } from '../../engine/model/finding';
import type { Trial } from '../../engine/model/fix';
import type { Unscanned, UnscannedReason } from '../../engine/model/report';

// The tab's list. No change alters it in place, so what has changed can be told by reference.

/** A page on which a control was shown in some state, at one width, and when it last was. */
export interface Showing {
  url: string;
  width: number;
  at: string;
}

export interface ListedState {
  finding: Finding;
  details?: Details;
  showings: Showing[];
}

/** One control, however many pages it was shown on. */
export interface ListedControl {
  /** Stays while its control is re-created, so that the selection does. */
  key: number;
  /** At least one, the latest last. */
  states: ListedState[];
  /** The element of a `hidden` one is still in the page. */
  presence: 'shown' | 'hidden' | 'removed';
  /** It was on screen when the address changed, and may belong to the view that the router has yet to replace. */
  isLeftOver?: boolean;
}

export interface ListedPage {
  url: string;
  title: string;
  scannedAt: string;
  /** At which it was last seen. */
  width: number;
  unscanned: Unscanned[];
  /** The frames that were read in full. */
  readUrls: string[];
  /** Only the element selected in the Elements panel was scanned. */
  isPartial?: boolean;
}

/** What the tab shows now. */
export interface Current {
  url: string;
  width: number;
  /** Empty until its top frame has answered. */
  documentKey: string;
}

export interface TabList {
  controls: ListedControl[];
  /** Those that were scanned or watched, the latest last. */
  pages: ListedPage[];
  current?: Current;
  /** Why the last scan could read nothing. */
  unreadable?: UnscannedReason;
  /** Watch or the shortcut has added to it, so it outlasts its page. */
  isCollected: boolean;
  /** By finding id, each fix that is being tried. */
  trials: Record<string, Trial>;
  lastKey: number;
}

export const EMPTY_LIST: TabList = { controls: [], pages: [], isCollected: false, trials: {}, lastKey: 0 };

export const latestOf = ({ states }: ListedControl): ListedState => states.at(-1) as ListedState;

export const urlsOfControl = ({ states }: ListedControl): string[] => [
  ...new Set(states.flatMap(({ showings }) => showings.map(({ url }) => url))),
];

export const currentPageOf = ({ pages, current }: Pick<TabList, 'pages' | 'current'>): ListedPage | undefined =>
  pages.find(({ url }) => url === current?.url);

/** Keys are never used twice, so that nothing of an old list is taken for the new one's. */
export const cleared = ({ lastKey, current }: TabList): TabList => ({ ...EMPTY_LIST, lastKey, current });

export function changeControls(list: TabList, change: (control: ListedControl) => ListedControl): TabList {
  const controls = list.controls.map(change);
  return controls.every((control, index) => control === list.controls[index]) ? list : { ...list, controls };
}

export function changeLatest(control: ListedControl, change: Partial<ListedState>): ListedControl {
  return { ...control, states: [...control.states.slice(0, -1), { ...latestOf(control), ...change }] };
}

export function withShowing(showings: Showing[], added: Showing): Showing[] {
  return [...showings.filter(({ url, width }) => url !== added.url || width !== added.width), added];
}

export function withPresence(control: ListedControl, presence: ListedControl['presence']): ListedControl {
  const isSettled = control.presence === presence || (control.presence === 'removed' && presence === 'hidden');
  return isSettled ? control : { ...control, presence, isLeftOver: false };
}

export function notePage(list: TabList, page: ListedPage): TabList {
  const known = list.pages.find(({ url }) => url === page.url);
  const joined = {
    ...page,
    title: page.title || (known?.title ?? ''),
    isPartial: page.isPartial && (known?.isPartial ?? true),
  };
  return { ...list, pages: [...list.pages.filter((other) => other !== known), joined], unreadable: undefined };
}

/** Notes that the page on screen has just been seen. */
export function noteCurrentPage(list: TabList, title: string, at: string): TabList {
  if (!list.current) return list;
  const { url, width } = list.current;
  const { unscanned = [], readUrls = [] } = currentPageOf(list) ?? {};
  return notePage(list, { url, width, title, scannedAt: at, unscanned, readUrls });
}
