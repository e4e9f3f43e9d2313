import { urlsOf, type Screenshot } from '../../../audit/format/stored';
import { latestOf, urlsOfControl } from '../../../audit/list/list';
import { listedOn } from '../../../audit/list/review';
import { PageControls } from '../../../audit/match/places';
import { keyOf } from '../../../audit/match/trace';
import { identityOf } from '../../../engine/model/identity';
import { frameIdOf } from '../../../engine/model/ids';
import { notify } from '../../messages/notices';
import { Problem } from '../../messages/problem';
import type { RequestType, Slot } from '../../messages/requests';
import { activeScope } from '../../storage/audits';
import { timeAfter } from '../../storage/clock';
import { headOf } from '../../storage/pages';
import { screenshotKey, screenshotsOf } from '../../storage/screenshots';
import { TabFrames } from '../frames/tab-frames';
import { captureControl, captureInView } from '../screenshot';
import { describeListed } from '../tabs/describing';
import type { Tab } from '../tabs/tab';
import { withTab, type Handlers } from './handler';

/** Those of one of the list's controls, the latest first. Two people may each have taken one. */
async function screenshotsIn(tab: Tab, { key, control, place }: Slot): Promise<Screenshot[]> {
  const scope = await activeScope(tab.records);
  const listed = tab.list.controls.find((other) => other.key === key);
  const head = scope && (await headOf(tab.records, scope, place.url));
  const urls = [...new Set([...(head ? urlsOf(head) : [place.url]), ...(listed ? urlsOfControl(listed) : [])])];
  let left = await screenshotsOf(tab.records, scope, urls, control);
  if (left.length === 0) return [];
  await describeListed(tab, (other) => keyOf(latestOf(other).finding) === keyOf(control));
  const { members, seen } = listedOn(tab.list, place.url);
  const [page, index] = [new PageControls(urls, () => seen), members.findIndex((member) => member.key === key)];
  const found: Screenshot[] = [];
  for (let next; (next = page.locate(control, left).get(index));) {
    found.push(next);
    left = left.filter((other) => !found.includes(other));
  }
  return found;
}

/** Without an image, the control is left with no screenshot. */
async function replaceScreenshot(tab: Tab, slot: Slot, image?: string): Promise<void> {
  const { records } = tab;
  const [scope, earlier] = [await activeScope(records), await screenshotsIn(tab, slot)];
  await records.inTurn((changes) => {
    changes.remove(...earlier.map((one) => screenshotKey(scope, one)));
    if (!image) return;
    const screenshot = {
      id: crypto.randomUUID(),
      control: identityOf(slot.control),
      ...slot.place,
      takenAt: timeAfter(),
      image,
    };
    changes.put(screenshotKey(scope, screenshot), screenshot);
  });
  notify({ type: 'screenshotsChanged', isPrivate: records.isPrivate });
}

export const SCREENSHOT_HANDLERS = {
  findScreenshot: withTab(async (tab, slot) => (await screenshotsIn(tab, slot))[0]?.image ?? null),
  removeScreenshot: withTab((tab, slot) => replaceScreenshot(tab, slot)),
  attachScreenshot: withTab(async (tab, request) =>
    replaceScreenshot(tab, request, await captureControl(tab.frames(), request.id)),
  ),
  capturePicture: (tabId, { id }) => captureInView(new TabFrames(tabId), id),
  keepPicture: withTab(async (tab, request) => {
    const [frames, { id, image }] = [tab.frames(), request];
    if ((await screenshotsIn(tab, request)).length > 0) return;
    if (!image) await frames.ask(frameIdOf(id), 'highlight', id);
    const picture = image ?? (await captureInView(frames, id));
    if (!picture) throw new Problem('CONTROL_GONE');
    await replaceScreenshot(tab, request, picture);
  }),
} satisfies Partial<Handlers<RequestType>>;
