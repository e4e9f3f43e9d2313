import { effect, untracked } from '@preact/signals';
import { unreviewed } from './collecting';
import { attempt } from './feedback';
import { scanPage } from './scanning';
import type { Store, View } from './store';

async function gatherAdvisories(store: Store): Promise<void> {
  const request = ++store.requests.advise;
  await attempt(store, async () => {
    const { advisories, unscanned } = await store.backend.send('advise', {});
    const url = store.page.value?.url;
    if (request !== store.requests.advise || url === undefined) return;
    store.advisoriesUnscanned.value = unscanned;
    store.collectedAdvisories.value = advisories.map((advisory) => unreviewed(advisory, url));
  });
}

/** Opening the advisories of a page that has not been scanned scans it. */
export function showView(store: Store, view: View): void {
  store.view.value = view;
  if (view === 'advisories' && !store.page.value && store.progress.value === undefined) void scanPage(store);
}

/** Advisories are gathered only while their tab is open. */
export function followAdvisories(store: Store): void {
  const { view, page, collectedAdvisories } = store;
  effect(() => {
    const isWanted = view.value === 'advisories' && !collectedAdvisories.value && page.value && !page.value.unreadable;
    if (isWanted) untracked(() => void gatherAdvisories(store));
  });
}
