import type { Frames } from './frames';
import type { Embedding } from './protocol';

// A frame's findings belong where its element stands, and count only if that is shown. Not every browser says which
// element holds a frame. So the child gives its index in its parent's `frames`, where the parent finds its window.
// A frame in a shadow root has no such index. It posts a token to its parent, which sees whose window sent that.

type Embeddings = (Embedding | null)[];

async function findByToken(frames: Frames, parentId: number, childIds: number[]): Promise<Embeddings | undefined> {
  if (childIds.length === 0) return undefined;
  // The page may hear the token too, and many pages parse every message as JSON.
  const tokens = childIds.map(() => JSON.stringify({ labelInName: crypto.randomUUID() }));
  await frames.ask(parentId, 'expectTokens', tokens);
  await Promise.all(childIds.map((childId, index) => frames.ask(childId, 'postToken', tokens[index] ?? '')));
  return frames.ask(parentId, 'embeddingsByToken', tokens);
}

/** The element that holds each child frame. `null` for one that could not be matched to any. */
export async function findEmbeddings(frames: Frames, parentId: number, childIds: number[]): Promise<Embeddings> {
  if (childIds.length === 0) return [];
  if (frames.host.findEmbeddings) return frames.host.findEmbeddings(parentId, childIds);
  const indexes = await Promise.all(childIds.map((childId) => frames.ask(childId, 'indexInParent')));
  const unindexed = childIds.filter((_, child) => indexes[child] === -1);
  const [byIndex, byToken] = await Promise.all([
    frames.ask(
      parentId,
      'embeddingsByIndex',
      indexes.map((index) => index ?? -1),
    ),
    findByToken(frames, parentId, unindexed),
  ]);
  return childIds.map((childId, child) => byIndex?.[child] ?? byToken?.[unindexed.indexOf(childId)] ?? null);
}
