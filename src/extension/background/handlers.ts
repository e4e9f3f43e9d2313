import browser from 'webextension-polyfill';
import { frameIdOf, TOP_FRAME, type PageFinding, type Retest } from '../../engine/model/finding';
import { describe } from '../../engine/scan/describe';
import type { TabFrames } from '../../engine/scan/frames';
import { recall } from '../../engine/scan/gather';
import { Problem } from '../messages/problem';
import type { Payload, Reply, RequestType } from '../messages/requests';
import { createAudit, deleteAudit, markFixed, readLibrary, settingChange } from '../storage/library';
import { pagesPrefix, screenshotsPrefix } from '../storage/record-keys';
import { Records, type Key } from '../storage/records';
import { findScreenshot, removeScreenshot, storeScreenshot } from '../storage/screenshots';
import { changeVerdict } from '../storage/verdicts';
import { clearBadge, refreshBadges, showBadge } from './badge';
import { withWords } from './findings';
import { recordWatched } from './scans/audit-recording';
import { advise, scan, watch } from './scans/scanning';
import { captureControl } from './screenshot';

type Handler<Type extends RequestType> = (frames: TabFrames, payload: Payload<Type>) => Promise<Reply<Type>>;

function withRecords<Request, Result>(
  handle: (records: Records, payload: Request, frames: TabFrames) => Promise<Result>,
): (frames: TabFrames, payload: Request) => Promise<Result> {
  return async (frames, payload) => handle(await Records.ofTab(frames.tabId), payload, frames);
}

function completeRetest(retest: Retest<PageFinding> | null | undefined): Retest {
  if (!retest) throw new Problem('CONTROL_GONE');
  return { finding: retest.finding && withWords(retest.finding) };
}

export const HANDLERS: { [Type in RequestType]: Handler<Type> } = {
  scan,
  recall,
  advise,
  watch,
  reload: ({ tabId }) => browser.tabs.reload(tabId),
  cancel: (frames) => frames.tellAll('cancel'),
  stopWatch: (frames) => frames.tellAll('stopWatch'),
  clearOverlay: (frames) => frames.tellAll('clearOverlay'),
  describe: (frames, { findings }) => describe(frames, findings),
  frameUrls: async (frames) =>
    (await frames.list()).filter(({ frameId }) => frameId !== TOP_FRAME).map(({ url }) => url),
  showBadge: ({ tabId }, { counts }) => showBadge(tabId, counts),
  tryFix: (frames, { id, edits }) => frames.ask(frameIdOf(id), 'tryFix', id, edits).then(completeRetest),
  undoFix: (frames, { id }) => frames.ask(frameIdOf(id), 'undoFix', id).then(completeRetest),

  async leaveRoute(frames) {
    await Promise.all([clearBadge(frames.tabId), frames.tellAll('clearOverlay'), frames.tellAll('undoAllFixes')]);
  },

  async highlight(frames, { id }) {
    const ownerId = id === null ? undefined : frameIdOf(id);
    const owner = ownerId === undefined ? undefined : frames.ask(ownerId, 'highlight', id);
    for (const { frameId } of await frames.list())
      if (frameId !== ownerId) void frames.tell(frameId, 'highlight', null);
    return (await owner) ?? false;
  },

  async showBoxes(frames, { boxes }) {
    const byFrame = Map.groupBy(boxes, ({ id }) => frameIdOf(id));
    for (const { frameId } of await frames.list())
      if (!byFrame.has(frameId)) void frames.tell(frameId, 'showBoxes', []);
    await Promise.all([...byFrame].map(([frameId, own]) => frames.ask(frameId, 'showBoxes', own)));
  },

  async stageForInspector(frames, { id, key }) {
    const ownerId = frameIdOf(id);
    if (!(await frames.ask(ownerId, 'stageForInspector', id, key))) throw new Problem('CONTROL_GONE');
    return ownerId === TOP_FRAME
      ? null
      : ((await frames.list()).find(({ frameId }) => frameId === ownerId)?.url ?? null);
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
  attachScreenshot: withRecords(async (records, { id, control, place }, frames) =>
    storeScreenshot(records, control, place, await captureControl(frames, id)),
  ),
};
