import type { Receiver } from '../../src/engine/scan/protocol';

/** What the plain host leaves in the page's own world. */
export interface PageWorld {
  closedRoots?: WeakMap<Element, ShadowRoot>;
  attachedInternals?: WeakMap<Element, ElementInternals>;
  receiver?: Receiver;
}
