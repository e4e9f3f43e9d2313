import browser from 'webextension-polyfill';
import { currentPageOf, latestOf } from '../../../audit/list/list';
import { countListed, reviewList } from '../../../audit/list/review';
import { keyOf } from '../../../audit/match/trace';
import type { Verdicts } from '../../../audit/verdict';
import type { Counts } from '../../../engine/model/report';
import { activeVerdicts } from '../../storage/verdicts';
import { describeListed } from './describing';
import type { Tab } from './tab';

const LARGEST_COUNT = 999;

/** For all tabs. Left alone, the browser would choose the colour. */
export const setBadgeTextColor = (): Promise<void> =>
  Promise.resolve(browser.action.setBadgeTextColor({ color: '#fff' }));

async function draw(tabId: number, { fail, cantTell }: Counts): Promise<void> {
  if (fail + cantTell === 0) return browser.action.setBadgeText({ tabId, text: '' });
  const failures = fail > LARGEST_COUNT ? `${LARGEST_COUNT}+` : String(fail);
  await Promise.all([
    browser.action.setBadgeText({ tabId, text: fail > 0 ? failures : '?' }),
    browser.action.setBadgeBackgroundColor({ tabId, color: fail > 0 ? '#c5221f' : '#8a5a00' }),
  ]);
}

/** An exception is found by its control's clues. */
async function describeExcepted(tab: Tab, verdicts: Verdicts): Promise<void> {
  const excepted = new Set(
    [...verdicts.values()].flatMap(({ control, exceptions }) => (exceptions.length > 0 ? keyOf(control) : [])),
  );
  if (excepted.size > 0) await describeListed(tab, (control) => excepted.has(keyOf(latestOf(control).finding)));
}

/**
 * The badge has the list's count while a panel shows that list. With none open, it speaks for the page on screen alone.
 * A scan of part of that page leaves it as it is.
 */
export async function showBadge(tab: Tab): Promise<void> {
  const verdicts: Verdicts = await activeVerdicts(tab.records).catch(() => new Map());
  await describeExcepted(tab, verdicts).catch(() => undefined);
  const { list } = tab;
  const page = currentPageOf(list);
  if (page?.isPartial) return;
  const pages = tab.panels.size > 0 ? list.pages : page ? [page] : [];
  // The tab may have closed.
  await draw(tab.id, countListed(reviewList({ ...list, pages }, verdicts))).catch(() => undefined);
}
