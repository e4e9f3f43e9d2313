import {
  attributeOf,
  checkVisibility,
  matches,
  parentElementOf,
  propertyOf,
  queryAll,
  tagOf,
} from '../../page/dom/nodes';

interface HistoryEntry {
  key: string;
  url: string | null;
}

/** The Navigation API, which Firefox has from version 147. */
export const sessionHistory = (
  globalThis as { navigation?: EventTarget & { currentEntry?: HistoryEntry; activation?: { entry: HistoryEntry } } }
).navigation;

const ROUTE = /^#!?\/|^#!/;
const LINKS_TRIED = 12;

const fragmentOf = (url: string): string => /#.*/s.exec(url)?.[0] ?? '';

function targetOf(fragment: string): Element | undefined {
  const name = new URLSearchParams(`id=${fragment.slice(1).replaceAll('+', '%2B')}`).get('id') ?? '';
  const target = document.getElementById(name) ?? document.getElementsByName(name)[0];
  // A tab, or a link that serves as one, may have its own route for an id. A heading's link to itself is no such thing.
  const tab = `button,[role=tab],a[href="${CSS.escape(fragment)}"]:not(:is(h1,h2,h3,h4,h5,h6) *, :empty)`;
  return target && !matches(target, tab) ? target : undefined;
}

/** Whether the element is one of several panels that take turns, as under tabs. */
function takesTurns(target: Element, fragment: string): boolean {
  const isAway = (element: Element | undefined): boolean => !element || !checkVisibility(element);
  const kindOf = (element: Element): string => `${tagOf(element)} ${propertyOf(element, 'classList')[0] ?? ''}`;
  const siblings = [...propertyOf(parentElementOf(target) ?? target, 'children')];
  if (siblings.some((other) => attributeOf(other, 'id') && kindOf(other) === kindOf(target) && isAway(other)))
    return true;
  // The other panels may not exist until they are chosen. Then the links beside its own lead nowhere.
  const menu = queryAll(document, `a[href="${CSS.escape(fragment)}"]`)[0]?.closest('nav,ul,ol,[role=tablist]');
  const others = [...(menu ? queryAll(menu, 'a[href^="#"]') : [])].slice(0, LINKS_TRIED);
  const fragments = others.map((link) => attributeOf(link, 'href') ?? '').filter((other) => other !== fragment);
  return fragments.length > 0 && fragments.every((other) => isAway(targetOf(other))) && fragments.join('').length > 1;
}

/** The path, with that of a route in the fragment. */
const pathOf = (url: string): string =>
  url.replace(/[?#].*/s, '') + (ROUTE.test(fragmentOf(url)) ? fragmentOf(url).replace(/\?.*/s, '') : '');

/**
 * A search or a filter replaces the query, or adds to the path. A router that replaces the path with another has
 * redirected, as from a login to what lies behind it.
 */
function isSamePage(first: string, later: string): boolean {
  const [from, to] = [pathOf(first), pathOf(later)];
  return from === to || (!/\/\/[^/]*\/(#!?\/?)?$/.test(from) && to.startsWith(`${from.replace(/\/$/, '')}/`));
}

/** Works out `Viewing.address`. It must be asked after each change of the URL. */
export class PageAddress {
  /** `history.replaceState` keeps the key of the history's entry. */
  readonly #byEntry = new Map<string | undefined, string>();
  #last: { route: string; address: string; target?: Element } | undefined;
  /** A fragment that names no element, but after which the page has stayed as it was. */
  #idleFragment: string | undefined;
  /** Those after which it has changed. */
  readonly #routeFragments = new Set<string>();

  /** For a jump that may or may not be to a route. Says whether that depends on what the page does next. */
  awaitContent(): boolean {
    const fragment = fragmentOf(document.URL);
    const isOpen = !!fragment && !ROUTE.test(fragment) && !targetOf(fragment) && !fragmentOf(this.#last?.route ?? '');
    this.#idleFragment = isOpen ? fragment : undefined;
    return isOpen;
  }

  contentChanged(): void {
    if (this.#idleFragment) this.#routeFragments.add(this.#idleFragment);
    this.#idleFragment = undefined;
    this.#byEntry.delete(sessionHistory?.currentEntry?.key);
  }

  current(): string {
    const fragment = fragmentOf(document.URL);
    const target = fragment ? targetOf(fragment) : undefined;
    const route = this.#isRoute(fragment, target) ? document.URL : document.URL.replace(/#.*/s, '');
    const key = sessionHistory?.currentEntry?.key;
    const first = key && (this.#byEntry.get(key) ?? this.#loadedAs(key, route));
    const kept = route === this.#last?.route ? this.#last.address : first && isSamePage(first, route) && first;
    const address = kept || route;
    this.#byEntry.set(key, address);
    this.#last = { route, address, target };
    return address;
  }

  #isRoute(fragment: string, target: Element | undefined): boolean {
    if (/^(#(top|!)?)?$|^#:~:/i.test(fragment) || fragment === this.#idleFragment) return false;
    if (ROUTE.test(fragment) || !target || this.#routeFragments.has(fragment) || document.URL === this.#last?.route)
      return true;
    const left = this.#last?.target;
    return (!!left && !checkVisibility(left)) || takesTurns(target, fragment);
  }

  /** The URL may have been replaced before anyone asked. The shorter is taken, since a page also tidies its own up. */
  #loadedAs(key: string, route: string): string | undefined {
    const { entry } = sessionHistory?.activation ?? {};
    const loaded = entry?.key === key && !fragmentOf(route) ? entry.url?.replace(/#.*/s, '') : undefined;
    return loaded && loaded.length < route.length ? loaded : undefined;
  }
}
