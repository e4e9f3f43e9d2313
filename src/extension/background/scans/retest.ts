import browser from 'webextension-polyfill';
import { pageAddress } from '../../../audit/page-address';
import type { Comparison } from '../../../audit/scan-merge';
import type { StoredFinding } from '../../../audit/stored';
import { isAtIssue } from '../../../engine/model/finding';
import { TOP_FRAME } from '../../../engine/model/ids';
import { framePathOf, stepsTo } from '../../../engine/scan/frame-steps';
import type { Revisited } from '../../messages/content';
import type { TabFrames } from '../frames/tab-frames';

export type Fates = Map<StoredFinding, Revisited['fate']>;

/** Looks where each absent control was, to tell one that was fixed from one that is merely not on screen. */
export async function fatesOf(frames: TabFrames, url: string, { present, absent }: Comparison): Promise<Fates> {
  const past = absent.flatMap(({ finding, details }, key) => {
    const { role, visibleLabel, accessibleName, labelSource, pictureKey } = finding;
    return details && isAtIssue(finding)
      ? {
          key,
          role,
          visibleLabel,
          accessibleName,
          labelSource,
          pictureKey,
          path: details.path,
          frame: details.framePath.join(),
        }
      : [];
  });
  if (past.length === 0) return new Map();
  const byFrame = Map.groupBy(past, ({ frame }) => frame);
  const isAnyFramed = past.some(({ frame }) => frame);
  const answers = await Promise.all(
    (await frames.host.listFrames())
      .filter(({ frameId }) => frameId === TOP_FRAME || isAnyFramed)
      .map(async ({ frameId }) => {
        const controls = byFrame.get(framePathOf(await stepsTo(frames, frameId)).join());
        return (controls && (await frames.call(frameId, 'revisit', [controls]).catch(() => undefined)))?.items ?? [];
      }),
  );
  // If the tab has moved on, a passing control in the same place belongs to another page.
  if (pageAddress((await browser.tabs.get(frames.tabId).catch(() => undefined))?.url ?? '') !== url) return new Map();
  // A control that is already paired with a record of its own is a neighbour that has moved into the place.
  const knownIds = new Set(present.filter(({ earlier }) => earlier).map(({ seen }) => seen.finding.id));
  const labelOf = ({ finding }: StoredFinding): string => `${finding.role}\n${finding.visibleLabel}`;
  const byLabel = Map.groupBy([...absent, ...present.flatMap(({ earlier }) => earlier ?? [])], labelOf);
  const fates: Fates = new Map();
  for (const { key, id, fate } of answers.flat()) {
    const recorded = absent[key] as StoredFinding;
    // Where many share a label, as in a list, another failure in its place is another item's.
    const isOneOfMany = byLabel.get(labelOf(recorded))?.length !== 1;
    if (!knownIds.has(id) && !(fate === 'changed' && isOneOfMany)) fates.set(recorded, fate);
  }
  return fates;
}
