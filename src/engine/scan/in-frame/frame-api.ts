import type { FrameApi } from '../protocol';
import { describeControls } from './describe';
import type { DocumentState } from './document-state';
import { describeFrameElement, embeddingsOf, indexInParent } from './frame-elements';
import { FrameTokens } from './frame-tokens';
import { findLookalikes } from './lookalikes';
import { scanSubtree, topOf } from './subtree';
import { survey } from './survey';

export function createFrameApi(state: DocumentState): FrameApi {
  const tokens = new FrameTokens();
  return {
    scan: (withAdvisories) => survey(state, document.documentElement, { withAdvisories }),
    holdsSubtree: (subtree) => topOf(state, subtree) !== undefined,
    scanSubtree: (subtree, withAdvisories) => scanSubtree(state, subtree, withAdvisories),
    describe: (controls) => describeControls(state, controls),
    findLookalikes: (query) => findLookalikes(state, query),
    viewing: () => state.viewing(),
    describeFrameElement: (id) => describeFrameElement(state, id),
    cancel: () => state.jobs.cancel(),

    indexInParent,
    embeddingsByIndex: (indexes) =>
      embeddingsOf(
        state,
        indexes.map((index) => window[index]),
      ),
    expectTokens: (expected) => tokens.expect(expected),
    postToken: (token) => window.parent.postMessage(token, '*'),
    embeddingsByToken: async (expected) => embeddingsOf(state, await tokens.sendersOf(expected)),
  };
}
