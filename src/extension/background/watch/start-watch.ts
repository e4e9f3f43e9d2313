import { TOP_FRAME } from '../../../engine/model/ids';
import { areShown, stepsTo } from '../../../engine/scan/frame-steps';
import { gatherReport } from '../../../engine/scan/gather';
import type { Payload, WatchedFrames } from '../../messages/requests';
import type { TabFrames } from '../frames/tab-frames';
import { hookShadowRoots } from './shadow-root-hook';

/** Has every frame watch, and says which frames there are and which of them show. */
export async function startWatch(frames: TabFrames, { restart }: Payload<'watch'>): Promise<WatchedFrames> {
  const { url, title, unscanned } = await gatherReport(frames, async (frameId) => {
    const answer = await frames.call(frameId, 'startWatch', [restart === 'all' || frameId !== TOP_FRAME], {
      inject: true,
    });
    hookShadowRoots(frames.tabId, frameId);
    return answer;
  });
  const shown = await Promise.all(
    (await frames.host.listFrames()).map(async ({ frameId }) =>
      areShown(await stepsTo(frames, frameId)) ? [frameId] : [],
    ),
  );
  return { url, title, unscanned, shownFrameIds: shown.flat() };
}
