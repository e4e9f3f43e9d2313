import browser from 'webextension-polyfill';
import { frameIdOf, TOP_FRAME } from '../../../engine/model/ids';
import { describe } from '../../../engine/scan/describe';
import { Problem } from '../../messages/problem';
import type { RequestType } from '../../messages/requests';
import { TabFrames } from '../frames/tab-frames';
import { reportOn } from '../scans/scan-tab';
import { clearList, restoreList } from '../tabs/clearing';
import { describeListed, notePresence } from '../tabs/describing';
import { tryFix, undoFix } from '../tabs/trials';
import { startWatch, stopWatch } from '../watch/watching';
import { withTab, type Handlers } from './handler';

/** Scanning the tab, pointing at its controls, and its list. */
export const PAGE_HANDLERS = {
  scan: reportOn,
  async advise(tabId, { locale, details }) {
    const { advisories = [], unscanned } = await reportOn(tabId, { locale, details, advisories: true });
    return { advisories, unscanned };
  },
  reload: (tabId) => browser.tabs.reload(tabId),
  cancel: (tabId) => new TabFrames(tabId).askAll('cancel'),
  clearOverlay: (tabId) => new TabFrames(tabId).askAll('clearOverlay'),
  describe: (tabId, { findings }) => describe(new TabFrames(tabId).host, findings),
  frameUrls: async (tabId) =>
    (await new TabFrames(tabId).host.listFrames()).filter(({ frameId }) => frameId !== TOP_FRAME).map(({ url }) => url),

  storedAddress: withTab(async (tab) => {
    const { result } = await tab.frames().call(TOP_FRAME, 'viewing', [], { inject: true });
    return result ? (await tab.currentOf(result)).url : '';
  }),

  watch: withTab(startWatch),
  stopWatch: withTab(stopWatch),
  clearList: withTab(clearList),
  restoreList: withTab(restoreList),
  forgetReplaced: withTab(async (tab) => tab.change({ replaced: undefined })),
  describeListed: withTab((tab, { keys }) => {
    const wanted = new Set(keys);
    return describeListed(tab, ({ key }) => wanted.has(key));
  }),
  tryFix: withTab((tab, { id, edits }) => tryFix(tab, id, edits)),
  undoFix: withTab((tab, { id }) => undoFix(tab, id)),

  highlight: withTab(async (tab, { id }) => {
    const frames = tab.frames();
    const ownerId = id === null ? undefined : frameIdOf(id);
    const owner = ownerId === undefined ? undefined : frames.ask(ownerId, 'highlight', id);
    for (const { frameId } of await frames.host.listFrames())
      if (frameId !== ownerId) void frames.ask(frameId, 'highlight', null);
    const isShown = (await owner) ?? false;
    if (id !== null) notePresence(tab, id, isShown);
    return isShown;
  }),

  async showBoxes(tabId, { boxes }) {
    const frames = new TabFrames(tabId);
    const byFrame = Map.groupBy(boxes, ({ id }) => frameIdOf(id));
    for (const { frameId } of await frames.host.listFrames())
      if (!byFrame.has(frameId)) void frames.ask(frameId, 'showBoxes', []);
    await Promise.all([...byFrame].map(([frameId, own]) => frames.ask(frameId, 'showBoxes', own)));
  },

  async stageForInspector(tabId, { id, key }) {
    const frames = new TabFrames(tabId);
    const ownerId = frameIdOf(id);
    if (!(await frames.ask(ownerId, 'stageForInspector', id, key))) throw new Problem('CONTROL_GONE');
    return ownerId === TOP_FRAME
      ? null
      : ((await frames.host.listFrames()).find(({ frameId }) => frameId === ownerId)?.url ?? null);
  },
} satisfies Partial<Handlers<RequestType>>;
