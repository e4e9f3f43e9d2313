import { isSamePlace, type Place } from '../../audit/place';
import type { Screenshot } from '../../audit/stored';
import { identityOf, type Identity } from '../../engine/model/identity';
import { activeAuditId } from './library';
import { controlScreenshotsPrefix, screenshotKey } from './record-keys';
import type { Records } from './records';

/** The active audit's, or else one that was taken while no audit was active. */
export async function findScreenshot(
  records: Records,
  control: Identity,
  place: Place,
): Promise<Screenshot | undefined> {
  for (const auditId of new Set([await activeAuditId(records), null])) {
    const { values } = await records.readAll(await controlScreenshotsPrefix(auditId, place.url, control));
    const found = values.find((screenshot) => isSamePlace(screenshot, place));
    if (found) return found;
  }
  return undefined;
}

export async function storeScreenshot(records: Records, control: Identity, place: Place, image: string): Promise<void> {
  const screenshot = { auditId: await activeAuditId(records), control: identityOf(control), ...place, image };
  await records.change([[await screenshotKey(screenshot), () => screenshot]]);
}

export async function removeScreenshot(records: Records, control: Identity, place: Place): Promise<void> {
  const screenshot = await findScreenshot(records, control, place);
  if (screenshot) await records.change([[await screenshotKey(screenshot), () => undefined]]);
}
