import browser from 'webextension-polyfill';
import type { Trial } from '../../engine/model/fix';
import { frameIdOf, TOP_FRAME } from '../../engine/model/ids';
import { describe } from '../../engine/scan/describe';
import { Problem } from '../messages/problem';
import type { Payload, Reply, RequestType } from '../messages/requests';
import { createAudit, deleteAudit, markFixed, readLibrary, settingChange } from '../storage/library';
import { pagesPrefix, screenshotsPrefix } from '../storage/record-keys';
import { Records, type Key } from '../storage/records';
import { findScreenshot, removeScreenshot, storeScreenshot } from '../storage/screenshots';
import { changeVerdict } from '../storage/verdicts';
import { clearBadge, refreshBadges, showBadge } from './badge';
import type { TabFrames } from './frames/tab-frames';
import { recordWatched } from './scans/audit-recording';
import { recall } from './scans/recall';
import { adviseTab, scanTab } from './scans/scan-tab';
import { captureControl, captureInView } from './screenshot';
import { startWatch } from './watch/start-watch';

type Handler<Type extends RequestType> = (frames: TabFrames, payload: Payload<Type>) => Promise<Reply<Type>>;

function withRecords<Request, Result>(
  handle: (records: Records, payload: Request, frames: TabFrames) => Promise<Result>,
): (frames: TabFrames, payload: Request) => Promise<Result> {
  return async (frames, payload) => handle(await Records.ofTab(frames.tabId), payload, frames);
}

function orGone(trial: Trial | null | undefined): Trial {
  if (!trial) throw new Problem('CONTROL_GONE');
  return trial;
}

export const HANDLERS: { [Type in RequestType]: Handler<Type> } = {
  scan: scanTab,
  recall,
  advise: adviseTab,
  watch: startWatch,
  reload: ({ tabId }) => browser.tabs.reload(tabId),
  cancel: (frames) => frames.askAll('cancel'),
  stopWatch: (frames) => frames.askAll('stopWatch'),
  clearOverlay: (frames) => frames.askAll('clearOverlay'),
  describe: (frames, { findings }) => describe(frames.host, findings),
  frameUrls: async (frames) =>
    (await frames.host.listFrames()).filter(({ frameId }) => frameId !== TOP_FRAME).map(({ url }) => url),
  showBadge: ({ tabId }, { counts }) => showBadge(tabId, counts),
  tryFix: (frames, { id, edits }) => frames.ask(frameIdOf(id), 'tryFix', id, edits).then(orGone),
  undoFix: (frames, { id }) => frames.ask(frameIdOf(id), 'undoFix', id).then(orGone),

  async leaveRoute(frames) {
    await Promise.all([clearBadge(frames.tabId), frames.askAll('clearOverlay'), frames.askAll('undoAllFixes')]);
  },

  async highlight(frames, { id }) {
    const ownerId = id === null ? undefined : frameIdOf(id);
    const owner = ownerId === undefined ? undefined : frames.ask(ownerId, 'highlight', id);
    for (const { frameId } of await frames.host.listFrames())
      if (frameId !== ownerId) void frames.ask(frameId, 'highlight', null);
    return (await owner) ?? false;
  },

  async showBoxes(frames, { boxes }) {
    const byFrame = Map.groupBy(boxes, ({ id }) => frameIdOf(id));
    for (const { frameId } of await frames.host.listFrames())
      if (!byFrame.has(frameId)) void frames.ask(frameId, 'showBoxes', []);
    await Promise.all([...byFrame].map(([frameId, own]) => frames.ask(frameId, 'showBoxes', own)));
  },

  async stageForInspector(frames, { id, key }) {
    const ownerId = frameIdOf(id);
    if (!(await frames.ask(ownerId, 'stageForInspector', id, key))) throw new Problem('CONTROL_GONE');
    return ownerId === TOP_FRAME
      ? null
      : ((await frames.host.listFrames()).find(({ frameId }) => frameId === ownerId)?.url ?? null);
  },

  library: withRecords(readLibrary),
  setLocale: withRecords((records, { locale }) => records.change([settingChange('locale', locale)])),
  createAudit: withRecords((records, { name }) => createAudit(records, name)),
  activateAudit: withRecords((records, { auditId }) => records.change([settingChange('activeAudit', auditId)])),
  deleteAudit: withRecords((records, { auditId }) => deleteAudit(records, auditId)),
  deleteEverything: withRecords((records) => records.erase([''])),
  awaitWrites: withRecords((records) => records.change([])),
  markFixed: withRecords((records, { control, place }) => markFixed(records, control, place)),
  recordWatched: withRecords((records, { page }) => recordWatched(records, page)),
  readPage: withRecords(async (records, { key }) => (await records.read(key as Key<'page'>)) ?? null),
  readScreenshot: withRecords(async (records, { key }) => (await records.read(key as Key<'screenshot'>)) ?? null),

  auditKeys: withRecords(async (records, { auditId }) => ({
    pages: auditId ? await records.keys(pagesPrefix(auditId)) : [],
    screenshots: (
      await Promise.all([...new Set([auditId, null])].map((id) => records.keys(screenshotsPrefix(id))))
    ).flat(),
  })),

  changeVerdict: withRecords(async (records, { url, control, change }, { tabId }) => {
    await changeVerdict(records, url, control, change);
    if (!('note' in change)) void refreshBadges(records, url, tabId);
  }),

  findScreenshot: withRecords(
    async (records, { control, place }) => (await findScreenshot(records, control, place))?.image ?? null,
  ),
  removeScreenshot: withRecords((records, { control, place }) => removeScreenshot(records, control, place)),
  capturePicture: (frames, { id }) => captureInView(frames, id),
  keepPicture: withRecords(async (records, { id, control, place, image }, frames) => {
    if (await findScreenshot(records, control, place)) return;
    if (!image) await frames.ask(frameIdOf(id), 'highlight', id);
    const picture = image ?? (await captureInView(frames, id));
    if (!picture) throw new Problem('CONTROL_GONE');
    await storeScreenshot(records, control, place, picture);
  }),
  attachScreenshot: withRecords(async (records, { id, control, place }, frames) =>
    storeScreenshot(records, control, place, await captureControl(frames, id)),
  ),
};
