import { changeControls, latestOf, withPresence, type Current } from '../../../audit/list/list';
import { navigate } from '../../../audit/list/navigate';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import type { Viewing } from '../../../engine/model/report';
import { FrameError } from '../../../engine/scan/frames';
import { routeChangeOf } from '../watch/route-change';
import { showBadge } from './badge';
import type { Tab } from './tab';

export const isSameView = (first: Current | undefined, second: Current | undefined): boolean =>
  first?.url === second?.url && first?.documentKey === second?.documentKey;

/** Notes which page the tab shows now. It is for use in one of the tab's turns. */
export function arrive(tab: Tab, current: Current | undefined): void {
  const before = tab.list.current;
  if (isSameView(before, current)) {
    if (before?.width !== current?.width) tab.change({ list: { ...tab.list, current } });
    return;
  }
  const isRoute = !!current?.documentKey && current.documentKey === before?.documentKey;
  routeChangeOf(tab).end();
  // The first answer of a document that is already known by its address is no further navigation.
  const isFirstAnswer = before?.documentKey === '' && before.url === current?.url;
  tab.change({ list: isFirstAnswer ? { ...tab.list, current } : navigate(tab.list, current, tab.isWatching) });
  if (!isRoute) return;
  tab.routedAt = Date.now();
  if (tab.isWatching) routeChangeOf(tab).begin();
  // The browser does this by itself only for a new document.
  const frames = tab.frames();
  void Promise.allSettled([frames.askAll('clearOverlay'), frames.askAll('undoAllFixes')]);
}

export async function followViewing(tab: Tab, viewing: Viewing | undefined): Promise<void> {
  await tab.inTurn(async () => arrive(tab, viewing && (await tab.currentOf(viewing))));
  await showBadge(tab);
}

/** While no panel is open, nothing hears of a new document. So the page is asked before an old list is used. */
export async function checkPage(tab: Tab): Promise<void> {
  const { current, pages } = tab.list;
  if (pages.length === 0) return;
  try {
    const { result } = await tab.frames().call(TOP_FRAME, 'viewing', []);
    if (tab.list.current === current) await followViewing(tab, result);
  } catch (error) {
    const isBusy = error instanceof FrameError && error.reason === 'NO_ANSWER';
    if (!isBusy && tab.list.current === current) await followViewing(tab, undefined);
  }
}

/** `at` is when it came, as by `Date.now()`. */
export async function followNewDocument(tab: Tab, frameId: number, url: string, at: number): Promise<void> {
  if (frameId !== TOP_FRAME) {
    const list = changeControls(tab.list, (control) =>
      frameIdOf(latestOf(control).finding.id) === frameId ? withPresence(control, 'removed') : control,
    );
    return tab.change({ list });
  }
  tab.navigatedAt = at;
  await tab.inTurn(async () => {
    arrive(tab, undefined);
    const current = await tab.currentOf({ address: url.replace(/#.*/s, ''), width: 0, documentKey: '' });
    tab.change({ list: navigate(tab.list, current, false) });
  });
  await showBadge(tab);
}
