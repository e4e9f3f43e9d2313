import browser from 'webextension-polyfill';
import { TOP_FRAME } from '../model/finding';
import type { TabFrames } from './frames';
import type { FrameDetails, FramePlace } from './protocol';

type Places = (FramePlace | null)[];

/** In Chromium, a frame in a shadow root has no index in its parent's `frames`. */
async function placeByToken(frames: TabFrames, parentId: number, childIds: number[]): Promise<Places | undefined> {
  if (childIds.length === 0) return undefined;
  // The page may hear the token too, and many pages parse every message as JSON.
  const tokens = childIds.map(() => JSON.stringify({ labelInName: crypto.randomUUID() }));
  await frames.ask(parentId, 'expectFrames', tokens);
  await Promise.all(childIds.map((childId, index) => frames.ask(childId, 'announce', tokens[index] ?? '')));
  return frames.ask(parentId, 'placeSenders', tokens);
}

/** Where each child frame sits in its parent. `null` for one that the parent could not match to an element. */
export async function placeChildren(frames: TabFrames, parentId: number, childIds: number[]): Promise<Places> {
  if (childIds.length === 0) return [];
  const indexes =
    'getFrameId' in browser.runtime
      ? childIds
      : await Promise.all(childIds.map((childId) => frames.ask(childId, 'indexInParent')));
  const unindexed = childIds.filter((_, child) => indexes[child] === -1);
  const [byIndex, byToken] = await Promise.all([
    frames.ask(
      parentId,
      'placeFrames',
      indexes.map((index) => index ?? -1),
    ),
    placeByToken(frames, parentId, unindexed),
  ]);
  return childIds.map((childId, child) => byIndex?.[child] ?? byToken?.[unindexed.indexOf(childId)] ?? null);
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
