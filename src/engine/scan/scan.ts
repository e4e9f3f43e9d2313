import type { Report } from '../model/report';
import type { Subtree } from '../model/subtree';
import { Frames } from './frames';
import { gatherReport, type ReadFrame } from './gather';
import type { Host } from './host';

export interface ScanOptions {
  /** Limits the scan to one element. */
  within?: Subtree;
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

/** Applies the rule to a page. It changes nothing in the page, and stores nothing. */
export async function scan(host: Host, { within, onProgress }: ScanOptions = {}): Promise<Report> {
  const frames = new Frames(host);
  let controls = 0;
  const onSlice = (count: number): void => {
    controls += count;
    onProgress?.(controls);
  };
  const scanWhole: ReadFrame = (frameId) => frames.call(frameId, 'scan', [], { inject: true, onSlice });
  if (!within) return gatherReport(frames, scanWhole);

  const subtreeFrameId = await frameHolding(frames, within);
  const scanPart: ReadFrame = async (frameId) => {
    if (frameId === subtreeFrameId) return frames.call(frameId, 'scanSubtree', [within], { onSlice });
    return within.isSingle ? { items: [], result: undefined } : scanWhole(frameId);
  };
  return gatherReport(frames, scanPart, subtreeFrameId);
}

/** As `scan`, but the report's findings are the page's advisories. */
export function advise(host: Host): Promise<Report> {
  const frames = new Frames(host);
  return gatherReport(frames, (frameId) => frames.call(frameId, 'advise', [], { inject: true }));
}
