import { standsInOrder } from '../../rule/abbreviation';
import { holds } from '../../rule/judge';
import { hasGenericWord } from '../../rule/generic-words';
import { propertyOf } from '../dom/nodes';
import type { Picture } from '../label/pictures';

// No program reads the words in a picture. But where a link leads, and how wide its picture is, say something about them.

/** The words that each store's official badge shows. */
const STORE_BADGES: [host: RegExp, words: string][] = [
  [/^play\.google\.com$/, 'Google Play'],
  [/^(apps|itunes)\.apple\.com$/, 'App Store'],
];
/** "/", "/en/", "/en-gb/index.html". */
const HOME_PATH = /^(\/[a-z]{2}(-[a-z]{2})?)?\/?((index|default|home)(\.\w+)?\/?)?$/i;
const SHORTEST_SHARED_WORD = 3;

function addressOf(link: Element): URL | null {
  const address = link instanceof HTMLAnchorElement ? URL.parse(link.href) : null;
  // A machine's name or number says nothing about its site.
  return address && /^https?:$/.test(address.protocol) && /\.[a-z]+$/.test(address.hostname) ? address : null;
}

/** The words of the app store's badge that a link to that store will show, if the name lacks them. */
export function lackedStoreWords(link: Element, accessibleName: string, lang: string): string | undefined {
  const host = addressOf(link)?.hostname ?? '';
  const words = STORE_BADGES.find(([store]) => store.test(host))?.[1];
  return words && !holds({ visibleLabel: words, accessibleName, lang }) ? words : undefined;
}

export const isMarkedAsLogo = (element: Element): boolean =>
  [...propertyOf(element, 'attributes')].some(
    ({ value }) => !value.startsWith('data:') && /logo(?!ut|n\b|ff)/i.test(value),
  );

/**
 * A logo spells its site's name, and so does the site's address, in full or by initials. Says whether the name has
 * nothing of it.
 */
export function namesAnotherSite(link: Element, { element }: Picture, name: string, lang: string): boolean {
  const address = addressOf(link);
  const words = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/g);
  // Whoever wrote "Norvik logo" has said whose it is.
  if (!address || !words || /[^\p{sc=Latn}\P{L}]/u.test(name) || hasGenericWord(name, lang)) return false;
  if (![link, element].some(isMarkedAsLogo) && !(HOME_PATH.test(address.pathname) && !address.search)) return false;
  const parts = address.hostname.replaceAll('-', '').split('.').slice(0, -1);
  const letters = words.join('');
  const initials = words.map((word) => word[0]).join('');
  const isSpelledOut = (part: string): boolean =>
    (part.length >= SHORTEST_SHARED_WORD && standsInOrder(part, initials)) ||
    (initials.length > 1 && part.startsWith(initials));
  return !parts.some(
    (part) =>
      part === letters ||
      isSpelledOut(part) ||
      (part.length > SHORTEST_SHARED_WORD && letters.includes(part)) ||
      words.some((word) => word.length >= SHORTEST_SHARED_WORD && part.includes(word)),
  );
}

/** Capitals are no wider than they are tall. So a picture that is wider than its name's initials can be spells them out. */
export function isTooWideForInitials({ rect }: Picture, phrases: string[]): boolean {
  const initials = phrases.join('').replace(/[^\p{L}\p{N}]/gu, '');
  return /^[A-Z]{2,4}$/.test(initials) && rect.width > rect.height * initials.length;
}
