import { ANY_CONTROL, observeForAdvisory } from '../../page/advisories/advise';
import { observeForRule } from '../../page/controls/observe';
import { ARIA_NAMED } from '../../page/dom/aria-naming';
import type { FrameApi } from '../protocol';
import { describeControls } from './describe';
import type { DocumentState } from './document-state';
import { describeFrameElement, embeddingsOf, indexInParent } from './frame-elements';
import { FrameTokens } from './frame-tokens';
import { scanSubtree, topOf } from './subtree';
import { survey } from './survey';

export function createFrameApi(state: DocumentState): FrameApi {
  const tokens = new FrameTokens();
  return {
    scan: () => survey(state, document.documentElement, ARIA_NAMED, observeForRule),
    advise: () => survey(state, document.documentElement, ANY_CONTROL, observeForAdvisory),
    holdsSubtree: (subtree) => topOf(state, subtree) !== undefined,
    scanSubtree: (subtree) => scanSubtree(state, subtree),
    describe: (controls) => describeControls(state, controls),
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
