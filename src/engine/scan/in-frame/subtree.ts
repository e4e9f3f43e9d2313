import type { Finding } from '../../model/finding';
import type { Subtree } from '../../model/subtree';
import { controlOrFieldRoleOf } from '../../page/advisories/fields';
import { childNodesOf, isElement } from '../../page/dom/nodes';
import type { FrameSummary, Job } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';
import { indexInParent } from './frame-elements';
import { survey } from './survey';

function ownFramePath(): number[] {
  const path: number[] = [];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) path.unshift(indexInParent(frame));
  return path;
}

/** The subtree's element, if it is in this frame. */
export function topOf({ shadowRoots }: DocumentState, { url, framePath, path }: Subtree): Element | undefined {
  if (url !== document.URL || framePath.join() !== ownFramePath().join()) return undefined;
  let node: Node | null | undefined = document;
  for (const index of path) {
    if (!node) break;
    // Looked for at every step, since the element may be drawn in one of its slots.
    const root: ShadowRoot | null = isElement(node) ? shadowRoots.find(node) : null;
    node = index < 0 ? root : childNodesOf(node).filter(isElement)[index];
  }
  return node && isElement(node) ? node : undefined;
}

export function* scanSubtree(
  state: DocumentState,
  subtree: Subtree,
  withAdvisories: boolean,
): Job<Finding, FrameSummary> {
  let top = topOf(state, subtree);
  if (!subtree.isSingle) return yield* survey(state, top ?? null, { withAdvisories });
  const { tree } = new DocumentView(state);
  while (top && !controlOrFieldRoleOf(top, tree)) top = tree.parentOf(top);
  if (!top) return { url: document.URL, frameElements: [], unscanned: [] };
  const summary = yield* survey(state, top, { withAdvisories, includes: (element) => element === top });
  return { ...summary, frameElements: [] };
}
