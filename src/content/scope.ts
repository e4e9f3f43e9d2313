import type { Scope } from '../model/scope';
import { childNodesOf, isElement, tagOf } from '../page/dom';
import type { FlatTree } from '../page/flat-tree';
import { probeShadowRoot } from '../page/shadow-roots';
import { PageView } from './page-view';

function ownFramePath(): number[] {
  const path: number[] = [];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    let index = frame.parent.length - 1;
    while (index >= 0 && frame.parent[index] !== frame) index--;
    path.unshift(index);
  }
  return path;
}

/** The selected element, if it is in this frame. The shadow roots on the way to it are made known to `tree`. */
export function elementInScope({ url, framePath, path }: Scope, tree: FlatTree): Element | undefined {
  if (url !== document.URL || framePath.join() !== ownFramePath().join()) return undefined;
  let node: Node | null | undefined = document;
  for (const index of path) {
    if (!node) break;
    const root: ShadowRoot | null = isElement(node) ? probeShadowRoot(node, tagOf(node)) : null;
    if (root) tree.shadowRoots.add(root);
    node = index < 0 ? root : childNodesOf(node).filter(isElement)[index];
  }
  return node && isElement(node) ? node : undefined;
}

export const holdsScope = (scope: Scope): boolean => elementInScope(scope, new PageView().tree) !== undefined;
