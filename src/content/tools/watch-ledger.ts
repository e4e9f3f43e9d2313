import type { PageFinding } from '../../model/finding';
import type { UnscannedReason } from '../../model/report';
import { identityKey } from '../../model/verdict';
import type { WatchUpdate } from '../../model/watch';
import { detailsOf } from '../../page/details';
import { FRAME_TAGS } from '../../page/discover';
import { checkVisibility, isConnected, tagOf } from '../../page/dom';
import type { Layout } from '../../page/layout';
import type { Locator } from '../../page/locator';
import { referencesOf } from '../../page/text-alternative';
import { isBoxVisible } from '../../page/text-visibility';
import { examineOrExplain } from './examine';
import { rememberFrame } from '../frame-elements';
import { forgetCollected, idOf } from '../registry';

const DRAWN = { visibilityProperty: true, opacityProperty: true };
const OUT_OF_SCOPE = '';

// These outlive a ledger. A change of frames restarts the watch in them, which must not count as a change again.
const framesShown = new WeakMap<Element, boolean>();
export const leftOut = new Set<UnscannedReason>();

const noUpdate = (): WatchUpdate<PageFinding> => ({ seen: [], goneIds: [], framesChanged: false });

/** What a watch last saw of each named element and frame, and how that differs from what it has reported. */
export class WatchLedger {
  private update = noUpdate();
  private readonly states = new Map<Element, string>();
  /** Not drawn when last seen. Asking whether they are now is far cheaper than reading them. */
  private readonly undrawn = new Set<Element>();
  /** The controls that take their label or name from an element. */
  private readonly dependents = new WeakMap<Element, Set<Element>>();

  has(element: Element): boolean {
    return this.states.has(element);
  }

  dependentsOf(element: Element): Iterable<Element> {
    return this.dependents.get(element) ?? [];
  }

  newlyDrawn(): Element[] {
    return [...this.undrawn].filter((element) => checkVisibility(element, DRAWN));
  }

  check(element: Element, layout: Layout, locator: Locator): void {
    if (!isConnected(element)) return;
    const before = this.states.get(element) ?? OUT_OF_SCOPE;
    if (checkVisibility(element, DRAWN)) this.undrawn.delete(element);
    else this.undrawn.add(element);
    if (FRAME_TAGS.includes(tagOf(element))) {
      rememberFrame(element);
      const isShown = isBoxVisible(element, layout);
      this.states.set(element, isShown ? 'frame' : OUT_OF_SCOPE);
      this.update.framesChanged ||= isShown !== (framesShown.get(element) ?? false);
      framesShown.set(element, isShown);
      return;
    }

    for (const source of [...referencesOf(element), ...layout.tree.labelsOf(element)]) {
      this.dependents.set(source, (this.dependents.get(source) ?? new Set<Element>()).add(element));
    }
    const examined = examineOrExplain(element, layout);
    if (typeof examined === 'string') {
      this.update.framesChanged ||= !leftOut.has(examined);
      leftOut.add(examined);
    }
    if (typeof examined !== 'object') return this.markGone(element);
    const { finding, control, label } = examined;
    const state = identityKey(finding);
    if (state === before) return;
    this.states.set(element, state);
    this.update.seen.push({
      finding,
      details: finding.outcome === 'pass' ? undefined : detailsOf(control, label, layout, locator),
    });
  }

  dropRemoved(): void {
    for (const element of this.states.keys()) {
      if (isConnected(element)) continue;
      this.markGone(element);
      this.states.delete(element);
      this.undrawn.delete(element);
    }
    forgetCollected();
  }

  /** The changes since the last call, if there are any. */
  takeUpdate(): WatchUpdate<PageFinding> | undefined {
    const { update } = this;
    this.update = noUpdate();
    return update.seen.length > 0 || update.goneIds.length > 0 || update.framesChanged ? update : undefined;
  }

  private markGone(element: Element): void {
    const before = this.states.get(element);
    if (before === 'frame') this.update.framesChanged = true;
    else if (before) this.update.goneIds.push(idOf(element));
    this.states.set(element, OUT_OF_SCOPE);
  }
}
