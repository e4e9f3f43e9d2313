import type { Viewing } from '../../model/report';
import type { Privileges } from '../../page/dom/privileges';
import { ShadowRoots } from '../../page/dom/shadow-hosts';
import { PageAddress } from './address';
import { ElementIds } from './element-ids';
import { Jobs } from './jobs';

/** All that the engine keeps in a frame between calls. It lasts as long as the frame's document. */
export class DocumentState {
  readonly ids = new ElementIds();
  readonly address = new PageAddress();
  readonly jobs = new Jobs();
  readonly shadowRoots: ShadowRoots;
  /** Every `<iframe>` or the like that has been come across. */
  readonly frameElements = new Set<Element>();
  /** Counts the slices of work. Between two of them, the page may have scrolled or changed. */
  slice = 0;

  constructor(readonly privileges: Privileges) {
    this.shadowRoots = new ShadowRoots(privileges);
  }

  /** Only in the top frame. */
  viewing(): Viewing | undefined {
    if (window !== window.top) return undefined;
    return { address: this.address.current(), width: innerWidth, documentKey: this.ids.documentKey };
  }
}
