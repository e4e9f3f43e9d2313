import { identityKey } from '../../../audit/verdict';
import type { PageFinding } from '../../../engine/model/finding';
import type { UnscannedReason } from '../../../engine/model/report';
import { examineOrExplain } from '../../../engine/page/controls/finding';
import { detailsOf } from '../../../engine/page/describe/details';
import type { Locator } from '../../../engine/page/describe/locator';
import { FRAME_TAGS } from '../../../engine/page/dom/discover';
import { checkVisibility, isConnected, tagOf } from '../../../engine/page/dom/nodes';
import { referencesOf } from '../../../engine/page/name/text-alternative';
import type { Rendering } from '../../../engine/page/visibility/rendering';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import { forgetCollected, idOf } from '../../../engine/scan/in-frame/element-ids';
import { rememberFrame } from '../../../engine/scan/in-frame/frame-elements';
import type { WatchUpdate } from '../../messages/watch';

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

  check(element: Element, rendering: Rendering, locator: Locator): void {
    if (!isConnected(element)) return;
    const before = this.states.get(element) ?? OUT_OF_SCOPE;
    if (checkVisibility(element, DRAWN)) this.undrawn.delete(element);
    else this.undrawn.add(element);
    if (FRAME_TAGS.includes(tagOf(element))) {
      rememberFrame(element);
      const isShown = isBoxVisible(element, rendering);
      this.states.set(element, isShown ? 'frame' : OUT_OF_SCOPE);
      this.update.framesChanged ||= isShown !== (framesShown.get(element) ?? false);
      framesShown.set(element, isShown);
      return;
    }

    for (const source of [...referencesOf(element), ...rendering.tree.labelsOf(element)]) {
      this.dependents.set(source, (this.dependents.get(source) ?? new Set<Element>()).add(element));
    }
    const examined = examineOrExplain(element, rendering);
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
      details: finding.outcome === 'pass' ? undefined : detailsOf(control, label, rendering, locator),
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
