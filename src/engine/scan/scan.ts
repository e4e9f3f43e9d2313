import { explain } from '../fix/explain';
import { listOf, type Report } from '../model/report';
import type { Subtree } from '../model/subtree';
import { describe } from './describe';
import { Frames } from './frames';
import { gatherReport, type ReadFrame } from './gather';
import type { Host } from './host';

export interface ScanOptions {
  /** Limits the scan to one element. */
  within?: Subtree;
  /** Gathers the advisories too, in the same pass over the page. */
  advisories?: boolean;
  /** Gives whatever does not pass its selectors and fixes. */
  details?: boolean;
  /** Hears how many controls have been found so far. */
  onProgress?: (controls: number) => void;
}

export class SubtreeNotFound extends Error {}

/** The first frame to claim the subtree settles the matter, so that a busy one holds nothing up. */
async function frameHolding(frames: Frames, subtree: Subtree): Promise<number> {
  const claims = (await frames.host.listFrames()).map(async ({ frameId }) => {
    const { result: holds } = await frames.call(frameId, 'holdsSubtree', [subtree], { inject: true });
    return holds ? frameId : Promise.reject();
  });
  return Promise.any(claims).catch(() => Promise.reject(new SubtreeNotFound()));
}

async function readPage(
  host: Host,
  { within, advisories: withAdvisories = false, onProgress }: ScanOptions,
): Promise<Report> {
  const frames = new Frames(host);
  let controls = 0;
  const onSlice = (count: number): void => {
    controls += count;
    onProgress?.(controls);
  };
  const scanWhole: ReadFrame = (frameId) => frames.call(frameId, 'scan', [withAdvisories], { inject: true, onSlice });
  if (!within) return gatherReport(frames, scanWhole, { withAdvisories });

  const subtreeFrameId = await frameHolding(frames, within);
  const scanPart: ReadFrame = async (frameId) => {
    if (frameId === subtreeFrameId) return frames.call(frameId, 'scanSubtree', [within, withAdvisories], { onSlice });
    return within.isSingle ? { items: [], result: undefined } : scanWhole(frameId);
  };
  return gatherReport(frames, scanPart, { withAdvisories, subtreeFrameId });
}

async function addPointers(host: Host, report: Report): Promise<void> {
  const open = listOf(report).filter(({ outcome }) => outcome !== 'pass');
  const described = await describe(host, open);
  for (const finding of open) {
    const details = described[finding.id];
    if (!details) continue;
    const { fix } = explain(finding, details);
    finding.framePath = details.framePath;
    finding.path = details.path;
    finding.fixes = fix ? [{ kind: fix.kind, name: fix.name }] : [];
  }
}

/** Applies the rule to a page. It changes nothing in the page, and stores nothing. */
export async function scan(host: Host, options: ScanOptions = {}): Promise<Report> {
  const report = await readPage(host, options);
  if (options.details) await addPointers(host, report);
  return report;
}
