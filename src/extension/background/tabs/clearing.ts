import { cleared, type TabList } from '../../../audit/list/list';
import { navigate } from '../../../audit/list/navigate';
import { restartWatch } from '../watch/watching';
import { recordingOf } from '../watch/recording';
import { showBadge } from './badge';
import type { Tab } from './tab';
import { isSameView } from './navigation';

export async function clearList(tab: Tab): Promise<void> {
  await recordingOf(tab).flush();
  const frames = tab.frames();
  await Promise.allSettled([frames.askAll('clearOverlay'), frames.askAll('undoAllFixes')]);
  const replaced: TabList = { ...tab.list, trials: {} };
  tab.change({ list: { ...cleared(replaced), isCollected: tab.isWatching }, replaced });
  if (tab.isWatching) await restartWatch(tab);
  await showBadge(tab);
}

/** Brings back what a scan or Clear replaced. */
export async function restoreList(tab: Tab): Promise<void> {
  const { replaced, list } = tab.state;
  if (!replaced) return;
  const { current, lastKey, trials } = list;
  const restored = isSameView(replaced.current, current)
    ? replaced
    : navigate({ ...replaced, isCollected: true }, current, false);
  tab.change({
    list: { ...restored, current, lastKey, trials, isCollected: restored.isCollected || tab.isWatching },
    // What was collected in the meantime must not go unasked either.
    replaced: list.isCollected && list.controls.length > 0 ? list : undefined,
  });
  if (tab.isWatching) await restartWatch(tab);
  await showBadge(tab);
}
