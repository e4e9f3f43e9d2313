import type { Privileges } from '../../page/dom/privileges';
import { ShadowRoots } from '../../page/dom/shadow-hosts';
import { ElementIds } from './element-ids';
import { Jobs } from './jobs';

/** All that the engine keeps in a frame between calls. It lasts as long as the frame's document. */
export class DocumentState {
  readonly ids = new ElementIds();
  readonly jobs = new Jobs();
  readonly shadowRoots: ShadowRoots;
  /** Every `<iframe>` or the like that has been come across. */
  readonly frameElements = new Set<Element>();
  /** Counts the slices of work. Between two of them, the page may have scrolled or changed. */
  slice = 0;

  constructor(readonly privileges: Privileges) {
    this.shadowRoots = new ShadowRoots(privileges);
  }
}
