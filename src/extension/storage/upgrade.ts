import { mergeVerdicts } from '../../audit/backup-merge';
import type { Screenshot, Verdict } from '../../audit/stored';
import { isOfVersion1, screenshotKey, verdictKey } from './record-keys';
import type { Change, Records } from './records';

async function moveVerdicts(records: Records): Promise<void> {
  const changes: Change[] = [];
  for (const key of (await records.keys('verdict:')).filter(isOfVersion1)) {
    const old = await records.read(key);
    if (!old) continue;
    // Verdicts that differed only in their reason are now one.
    const merged = (stored: Verdict | undefined): Verdict => (stored ? mergeVerdicts(stored, old) : old);
    changes.push([await verdictKey(old.origin, old.control), merged], [key, () => undefined]);
  }
  if (changes.length > 0) await records.change(changes);
}

/** One at a time, since each may have megabytes. */
async function moveScreenshots(records: Records): Promise<void> {
  for (const key of (await records.keys('screenshot:')).filter(isOfVersion1)) {
    const old = await records.read(key);
    if (!old) continue;
    const newKey = await screenshotKey(old);
    // If the place has a screenshot already, this one stays where it is. The exports still find it there.
    if (await records.read(newKey)) continue;
    await records.change([
      [newKey, (stored: Screenshot | undefined) => stored ?? old],
      [key, () => undefined],
    ]);
  }
}

/**
 * Moves what format version 1 stored to today's keys. What cannot be read stays as it is, and an interrupted move is
 * simply made again.
 */
export function upgradeRecords(records: Records): Promise<void> {
  return navigator.locks.request('upgrade', async () => {
    await moveVerdicts(records);
    await moveScreenshots(records);
  });
}
