import type { Details } from '../model/details';
import { frameIdOf } from '../model/finding';
import type { TabFrames } from './frame-calls';
import { framePathOf, stepsTo } from './frame-places';

/** The details of those findings whose controls are still there. */
export async function describe(frames: TabFrames, ids: string[]): Promise<Record<string, Details>> {
  const described = await Promise.all(
    [...Map.groupBy(ids, frameIdOf)].map(async ([frameId, frameIds]) => {
      const [answer, framePath] = await Promise.all([
        frames.call(frameId, 'describe', [frameIds]).catch(() => undefined),
        stepsTo(frames, frameId).then(framePathOf),
      ]);
      return (answer?.items ?? []).map(([id, details]) => [id, { ...details, framePath }] as const);
    }),
  );
  return Object.fromEntries(described.flat());
}
