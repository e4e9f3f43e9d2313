import browser from 'webextension-polyfill';
import type { Payload, Reply, RequestType } from '../messages/requests';
import { frameIdOf, type PageFinding, type Retest } from '../model/finding';
import { Problem } from '../model/problem';
import type { Screenshot } from '../model/stored';
import { identityOf } from '../model/verdict';
import { recordWatched } from './audit-recording';
import { showBadge } from './badge';
import { describe } from './describe';
import { withWords } from './findings';
import type { TabFrames } from './frame-calls';
import { TOP_FRAME } from './frame-places';
import { activeAuditId, createAudit, deleteAudit, markFixed, readLibrary, settingChange } from './library';
import { pagesPrefix, screenshotKey, screenshotsPrefix } from './record-keys';
import { Records, type Key } from './records';
import { advise, recall, refreshBadges, scan, watch } from './scanning';
import { captureControl } from './screenshot';
import { changeVerdict } from './verdicts';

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

async function screenshotSlot(
  records: Records,
  { control, place }: Payload<'findScreenshot'>,
): Promise<{ slot: Omit<Screenshot, 'image'>; key: Key<'screenshot'> }> {
  const slot = {
    auditId: await activeAuditId(records),
    control: identityOf(control),
    url: place.url,
    occurrence: place.occurrence,
  };
  return { slot, key: await screenshotKey(slot) };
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
    await Promise.all([
      showBadge(frames.tabId, { fail: 0, cantTell: 0, pass: 0 }),
      frames.tellAll('clearOverlay'),
      frames.tellAll('undoAllFixes'),
    ]);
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
    screenshots: await records.keys(screenshotsPrefix(auditId)),
  })),

  changeVerdict: withRecords(async (records, { url, control, change }, { tabId }) => {
    await changeVerdict(records, url, control, change);
    if (!('note' in change)) void refreshBadges(records, url, tabId);
  }),

  findScreenshot: withRecords(
    async (records, request) => (await records.read((await screenshotSlot(records, request)).key))?.image ?? null,
  ),

  attachScreenshot: withRecords(async (records, request, frames) => {
    const [{ slot, key }, image] = await Promise.all([
      screenshotSlot(records, request),
      captureControl(frames, request.id),
    ]);
    await records.change([[key, () => ({ ...slot, image })]]);
  }),

  removeScreenshot: withRecords(async (records, request) =>
    records.change([[(await screenshotSlot(records, request)).key, () => undefined]]),
  ),
};
