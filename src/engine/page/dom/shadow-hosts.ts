import { tagOf } from './nodes';
import type { Privileges } from './privileges';

const BUILT_IN_SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

export const isCustomTag = (tag: string): boolean => tag.includes('-');

const canHaveShadowRoot = (tag: string): boolean => BUILT_IN_SHADOW_HOSTS.has(tag) || isCustomTag(tag);

/** Every shadow root found so far, by its element. A root never leaves that, so this cannot go stale. */
export class ShadowRoots {
  readonly #roots = new WeakMap<Element, ShadowRoot>();
  readonly #privileges: Privileges;
  isEmpty = true;

  constructor(privileges: Privileges) {
    this.#privileges = privileges;
  }

  /** Only one that `find` has found. */
  get(element: Element): ShadowRoot | undefined {
    return this.#roots.get(element);
  }

  /** Asks the browser, which is slow for a closed root. */
  find(element: Element, tag = tagOf(element)): ShadowRoot | null {
    const root = canHaveShadowRoot(tag) ? this.#privileges.shadowRootOf(element) : null;
    if (!root) return null;
    this.#roots.set(element, root);
    this.isEmpty = false;
    return root;
  }
}
