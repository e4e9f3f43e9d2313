import { frameIdOf, TOP_FRAME } from '../model/ids';
import { areShown, framePathOf, stepsTo } from './frame-steps';
import { Frames, isCancellation } from './frames';
import type { Host } from './host';
import type { Described, Inventory, LookalikeQuery } from './protocol';

export interface Lookalikes extends Inventory {
  controls: Described[];
}

async function findInFrame(frames: Frames, frameId: number, query: LookalikeQuery): Promise<Lookalikes | []> {
  const own = (ids: string[]): string[] => ids.filter((id) => frameIdOf(id) === frameId);
  const ownQuery = { ...query, reportedIds: own(query.reportedIds), missingIds: own(query.missingIds) };
  try {
    const [{ items, result }, steps] = await Promise.all([
      frames.call(frameId, 'findLookalikes', [ownQuery]),
      stepsTo(frames, frameId),
    ]);
    for (const { details } of items) details.framePath = framePathOf(steps);
    for (const { path } of result.dormant) path.unshift(...framePathOf(steps));
    return { ...result, controls: areShown(steps) ? items : [] };
  } catch (error) {
    if (isCancellation(error)) throw error;
    return [];
  }
}

/**
 * A control that is fixed by removing its attribute is in no report. This finds it, and its neighbours of the same look,
 * which must be known so that none is taken for it.
 */
export async function findLookalikes(host: Host, query: LookalikeQuery, isAnyFramed: boolean): Promise<Lookalikes> {
  const frames = new Frames(host);
  const frameIds = isAnyFramed ? (await host.listFrames()).map(({ frameId }) => frameId) : [TOP_FRAME];
  const found = (await Promise.all(frameIds.map((frameId) => findInFrame(frames, frameId, query)))).flat();
  return {
    controls: found.flatMap(({ controls }) => controls),
    presentIds: found.flatMap(({ presentIds }) => presentIds),
    dormant: found.flatMap(({ dormant }) => dormant),
    headings: found.flatMap(({ headings }) => headings),
  };
}
