import browser from 'webextension-polyfill';
import type { FrameAddress, FrameDetails, FramePlace } from '../messages/frame';
import { TOP_FRAME } from '../model/finding';
import type { TabFrames } from './frame-calls';

/** What their parent can tell these frames by. */
async function addressesOf(frames: TabFrames, parentId: number, childIds: number[]): Promise<FrameAddress[]> {
  if ('getFrameId' in browser.runtime) return childIds;
  const indexes = await Promise.all(childIds.map((childId) => frames.ask(childId, 'indexInParent')));
  // The page may hear the token too, and many pages parse every message as JSON.
  const addresses = indexes.map((index) =>
    index === -1 ? JSON.stringify({ labelInName: crypto.randomUUID() }) : (index ?? null),
  );
  const tokens = addresses.filter((address) => typeof address === 'string');
  if (tokens.length > 0) await frames.ask(parentId, 'expectFrames', tokens);
  await Promise.all(tokens.map((token) => frames.ask(childIds[addresses.indexOf(token)] as number, 'announce', token)));
  return addresses;
}

/** Where each child frame sits in its parent. `null` for one that the parent could not match to an element. */
export async function placeChildren(
  frames: TabFrames,
  parentId: number,
  childIds: number[],
): Promise<(FramePlace | null)[]> {
  if (childIds.length === 0) return [];
  const addresses = await addressesOf(frames, parentId, childIds);
  return (await frames.ask(parentId, 'placeFrames', addresses)) ?? childIds.map(() => null);
}

export interface FrameStep extends Partial<FrameDetails> {
  parentId: number;
  isShown: boolean;
}

async function stepInto(frames: TabFrames, parentId: number, childId: number): Promise<FrameStep> {
  const [place] = await placeChildren(frames, parentId, [childId]);
  return {
    parentId,
    isShown: place?.isShown ?? true,
    ...(place && (await frames.ask(parentId, 'describeFrame', place.id))),
  };
}

/** The frames around a frame, outermost first. */
export async function stepsTo(frames: TabFrames, frameId: number): Promise<FrameStep[]> {
  if (frameId === TOP_FRAME) return [];
  const parents = new Map((await frames.list()).map((frame) => [frame.frameId, frame.parentFrameId]));
  const steps: Promise<FrameStep>[] = [];
  for (let childId = frameId; childId !== TOP_FRAME;) {
    const parentId = parents.get(childId) ?? TOP_FRAME;
    steps.unshift(stepInto(frames, parentId, childId));
    childId = parentId;
  }
  return Promise.all(steps);
}

export const framePathOf = (steps: FrameStep[]): string[] => steps.flatMap(({ path }) => path ?? 'iframe');

export const areShown = (steps: FrameStep[]): boolean => steps.every(({ isShown }) => isShown);
