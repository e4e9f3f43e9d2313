import { observeForRule } from '../../../extension/content/last-scan';
import type { Found } from '../../model/finding';
import type { Scope } from '../../model/subtree';
import { probeShadowRoot } from '../../page/describe/locator';
import { ARIA_NAMED } from '../../page/dom/discover';
import type { FlatTree } from '../../page/dom/flat-tree';
import { childNodesOf, isElement } from '../../page/dom/nodes';
import { controlRoleOf } from '../../page/dom/roles';
import type { FrameSummary, Job } from '../protocol';
import { PageView } from './document-view';
import { indexInParent } from './frame-elements';
import { survey } from './survey';

function ownFramePath(): number[] {
  const path: number[] = [];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) path.unshift(indexInParent(frame));
  return path;
}

/** The selected element, if it is in this frame. The shadow roots on the way to it are made known to `tree`. */
function elementInScope({ url, framePath, path }: Scope, tree: FlatTree): Element | undefined {
  if (url !== document.URL || framePath.join() !== ownFramePath().join()) return undefined;
  let node: Node | null | undefined = document;
  for (const index of path) {
    if (!node) break;
    const root: ShadowRoot | null = isElement(node) ? probeShadowRoot(node) : null;
    if (root) tree.shadowRoots.add(root);
    node = index < 0 ? root : childNodesOf(node).filter(isElement)[index];
  }
  return node && isElement(node) ? node : undefined;
}

export const holdsScope = (scope: Scope): boolean => elementInScope(scope, new PageView().tree) !== undefined;

export function* scanScope(scope: Scope): Job<Found, FrameSummary> {
  const { tree } = new PageView();
  let top = elementInScope(scope, tree);
  if (!scope.isSingle) return yield* survey(top ?? null, ARIA_NAMED, observeForRule);
  while (top && !controlRoleOf(top)) top = tree.parentOf(top);
  if (!top) return { url: document.URL, frames: [], unscanned: [] };
  const summary = yield* survey(top, ARIA_NAMED, (element, rendering) =>
    element === top ? observeForRule(element, rendering) : undefined,
  );
  return { ...summary, frames: [] };
}
