import { identityKey } from '../../../engine/model/identity';
import type { UnscannedReason } from '../../../engine/model/report';
import { observeForRule } from '../../../engine/page/controls/observe';
import { detailsOf } from '../../../engine/page/describe/details';
import type { Locator } from '../../../engine/page/describe/locator';
import { referencesOf } from '../../../engine/page/dom/aria-naming';
import { FRAME_TAGS } from '../../../engine/page/dom/discover';
import { checkVisibility, isConnected, tagOf } from '../../../engine/page/dom/nodes';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import { DocumentView } from '../../../engine/scan/in-frame/document-view';
import type { WatchUpdate } from '../../messages/watch';
import { state } from '../document';

const DRAWN = { visibilityProperty: true, opacityProperty: true };
const OUT_OF_SCOPE = '';

// These outlive a ledger. A change of frames restarts the watch in them, which must not count as a change again.
const framesShown = new WeakMap<Element, boolean>();
export const leftOut = new Set<UnscannedReason>();

const noUpdate = (): WatchUpdate => ({ findings: [], details: {}, goneIds: [], framesChanged: false });

/** What a watch last saw of each named element and frame, and how that differs from what it has reported. */
export class WatchLedger {
  private update = noUpdate();
  private readonly lastSeen = new Map<Element, string>();
  /** Not drawn when last seen. Asking whether they are now is far cheaper than reading them. */
  private readonly undrawn = new Set<Element>();
  /** The controls that take their label or name from an element. */
  private readonly dependents = new WeakMap<Element, Set<Element>>();

  has(element: Element): boolean {
    return this.lastSeen.has(element);
  }

  dependentsOf(element: Element): Iterable<Element> {
    return this.dependents.get(element) ?? [];
  }

  newlyDrawn(): Element[] {
    return [...this.undrawn].filter((element) => checkVisibility(element, DRAWN));
  }

  check(element: Element, view: DocumentView, locator: Locator): void {
    const { rendering, tree } = view;
    if (!isConnected(element)) return;
    const before = this.lastSeen.get(element) ?? OUT_OF_SCOPE;
    if (checkVisibility(element, DRAWN)) this.undrawn.delete(element);
    else this.undrawn.add(element);
    if (FRAME_TAGS.includes(tagOf(element))) {
      state.frameElements.add(element);
      const isShown = isBoxVisible(element, rendering);
      this.lastSeen.set(element, isShown ? 'frame' : OUT_OF_SCOPE);
      this.update.framesChanged ||= isShown !== (framesShown.get(element) ?? false);
      framesShown.set(element, isShown);
      return;
    }

    for (const source of [...referencesOf(element, tree), ...tree.labelsOf(element)]) {
      this.dependents.set(source, (this.dependents.get(source) ?? new Set<Element>()).add(element));
    }
    const observed = observeForRule(element, rendering);
    if (typeof observed === 'string') {
      this.update.framesChanged ||= !leftOut.has(observed);
      leftOut.add(observed);
    }
    if (typeof observed !== 'object') return this.markGone(element);
    const finding = view.findingOf(observed);
    const identity = identityKey(finding);
    if (identity === before) return;
    this.lastSeen.set(element, identity);
    this.update.findings.push(finding);
    if (finding.outcome !== 'pass') this.update.details[finding.id] = detailsOf(observed, finding, rendering, locator);
  }

  dropRemoved(): void {
    for (const element of this.lastSeen.keys()) {
      if (isConnected(element)) continue;
      this.markGone(element);
      this.lastSeen.delete(element);
      this.undrawn.delete(element);
    }
    state.ids.forgetCollected();
  }

  /** The changes since the last call, if there are any. */
  takeUpdate(): WatchUpdate | undefined {
    const { update } = this;
    this.update = noUpdate();
    return update.findings.length > 0 || update.goneIds.length > 0 || update.framesChanged ? update : undefined;
  }

  private markGone(element: Element): void {
    const before = this.lastSeen.get(element);
    if (before === 'frame') this.update.framesChanged = true;
    else if (before) this.update.goneIds.push(state.ids.idOf(element));
    this.lastSeen.set(element, OUT_OF_SCOPE);
  }
}
