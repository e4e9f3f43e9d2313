import { notify } from '../messages/notices';
import type { Records } from '../storage/records';
import { checkPage } from './tabs/navigation';
import { showBadge } from './tabs/badge';
import { Tab } from './tabs/tab';
import { catchUpWithWatch } from './watch/watching';

// What every tab must hear of a change to the stored data, or finish before one.

/** A verdict applies across an origin, and each audit has verdicts of its own. */
export async function refreshBadges(records: Records): Promise<void> {
  await Promise.allSettled(
    (await Tab.withLists(records)).map((tab) => (tab.panels.size > 0 ? showBadge(tab) : checkPage(tab))),
  );
}

export function announceLibrary(records: Records): void {
  notify({ type: 'libraryChanged', isPrivate: records.isPrivate });
  void refreshBadges(records);
}

/** So that what they have seen goes to the audit and the round in which they saw it. */
export async function catchUpWithWatches(records: Records): Promise<void> {
  await Promise.all((await Tab.withLists(records)).map(catchUpWithWatch));
}

/** From now on, they give an audit only what they see anew. */
export async function restartRecordings(records: Records): Promise<void> {
  for (const tab of await Tab.withLists(records))
    if (tab.isWatching) tab.change({ watchedSince: new Date().toISOString() });
}
