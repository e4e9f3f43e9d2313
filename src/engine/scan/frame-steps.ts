import type { DetailsById } from '../model/details';
import { TOP_FRAME } from '../model/ids';
import { findEmbeddings } from './embeddings';
import type { Frames } from './frames';
import type { FrameElementDetails } from './protocol';

/** The way from one frame into a child. It has no details if the child's element was not found. */
export interface FrameStep extends Partial<FrameElementDetails> {
  parentId: number;
  isShown: boolean;
  /** Of the child's element. */
  id?: string;
}

async function stepInto(frames: Frames, parentId: number, childId: number): Promise<FrameStep> {
  const [embedding] = await findEmbeddings(frames, parentId, [childId]);
  return {
    parentId,
    id: embedding?.id,
    isShown: embedding?.isShown ?? true,
    ...(embedding && (await frames.ask(parentId, 'describeFrameElement', embedding.id))),
  };
}

/** The way from the top frame to another, outermost step first. */
export async function stepsTo(frames: Frames, frameId: number): Promise<FrameStep[]> {
  if (frameId === TOP_FRAME) return [];
  const parents = new Map((await frames.host.listFrames()).map((frame) => [frame.frameId, frame.parentFrameId]));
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

/** Completes the details that a frame gave with the way to that frame, which it cannot know. */
export function withFramePath(details: DetailsById, steps: FrameStep[]): DetailsById {
  const framePath = framePathOf(steps);
  return Object.fromEntries(Object.entries(details).map(([id, own]) => [id, { ...own, framePath }]));
}
