import type { Report } from '../../../engine/model/report';
import { gatherReport } from '../../../engine/scan/gather';
import type { TabFrames } from '../frames/tab-frames';

/** The tab's last scan, which its frames still hold. */
export async function recall(frames: TabFrames): Promise<Report | null> {
  const report = await gatherReport(frames, (frameId) => frames.call(frameId, 'recall', []), { withAdvisories: true });
  return report.unreadable ? null : report;
}
