import type { Current, ListedPage } from '../../../audit/list/list';
import { ownTitle } from '../../../audit/page-address';
import type { Report } from '../../../engine/model/report';
import { framesWithoutSecrets, withoutSecrets } from '../../../engine/model/secrets';
import type { TabFrames } from '../frames/tab-frames';

/** What a report says of its page as a whole, free of secrets. */
export async function listedPageOf(frames: TabFrames, report: Report, { url, width }: Current): Promise<ListedPage> {
  const unscanned = framesWithoutSecrets(report.unscanned);
  const listed = (await frames.host.listFrames()).map((frame) => withoutSecrets(frame.url));
  const isTopRead = !report.unscanned.some((frame) => frame.url === report.url);
  return {
    url,
    width,
    title: ownTitle(report.title, report.url),
    scannedAt: new Date().toISOString(),
    unscanned,
    readUrls: [...(isTopRead ? [url] : []), ...listed].filter(
      (frameUrl) => !unscanned.some((frame) => frame.url === frameUrl),
    ),
  };
}
