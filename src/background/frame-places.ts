import type { FrameDetails, FramePlace } from '../messages/frame';
import type { TabFrames } from './frame-calls';

export const TOP_FRAME = 0;

/** Where each child frame sits in its parent. `null` for one that the parent could not match to an element. */
export async function placeChildren(
  frames: TabFrames,
  parentId: number,
  childIds: number[],
): Promise<(FramePlace | null)[]> {
  if (childIds.length === 0) return [];
  const tokens = childIds.map(() => `label-in-name:${crypto.randomUUID()}`);
  await frames.ask(parentId, 'expectFrames', tokens);
  await Promise.all(childIds.map((childId, index) => frames.ask(childId, 'announce', tokens[index] ?? '')));
  return (await frames.ask(parentId, 'placeFrames', tokens)) ?? childIds.map(() => null);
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
