import { isAtIssue } from '../../../engine/model/finding';
import { identityKey } from '../../../engine/model/identity';
import type { UnscannedReason } from '../../../engine/model/report';
import { detailsOf } from '../../../engine/page/describe/details';
import type { Locator } from '../../../engine/page/describe/locator';
import { referencesOf } from '../../../engine/page/dom/aria-naming';
import { FRAME_TAGS } from '../../../engine/page/dom/discover';
import { checkVisibility, isConnected, tagOf } from '../../../engine/page/dom/nodes';
import { dropDownOf } from '../../../engine/page/dom/roles';
import type { Rendering } from '../../../engine/page/visibility/rendering';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import { DocumentView } from '../../../engine/scan/in-frame/document-view';
import type { WatchUpdate } from '../../messages/watch';
import { state } from '../document';

const isDrawn = (element: Element): boolean =>
  checkVisibility(dropDownOf(element) ?? element, { visibilityProperty: true, opacityProperty: true });

// These outlive a ledger. A change of frames restarts the watch in them, which must not count as a change again.
const framesShown = new WeakMap<Element, boolean>();
export const leftOut = new Set<UnscannedReason>();

const noUpdate = (): WatchUpdate => ({ findings: [], details: {}, goneIds: [], framesChanged: false });

/** What a watch last saw of each control and frame, and how that differs from what it has reported. */
export class WatchLedger {
  private update = noUpdate();
  /** For each element, the reason and identity of its finding and its advisory, by their ids. */
  private readonly lastSeen = new Map<Element, Map<string, string>>();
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
    return [...this.undrawn].filter((element) => isDrawn(element));
  }

  check(element: Element, view: DocumentView, locator: Locator): void {
    const { rendering, tree } = view;
    if (!isConnected(element)) return;
    if (isDrawn(element)) this.undrawn.delete(element);
    else this.undrawn.add(element);
    if (FRAME_TAGS.includes(tagOf(element))) this.checkFrame(element, rendering);

    const result = view.examine(element, true);
    if (typeof result === 'string') {
      this.update.framesChanged ||= !leftOut.has(result);
      leftOut.add(result);
    }
    const examined = typeof result === 'string' ? [] : result;
    const labels = examined.flatMap(({ observation }) => observation.labels.flatMap(({ elements }) => elements));
    for (const source of [...referencesOf(element, tree), ...tree.labelsOf(element), ...labels]) {
      this.dependents.set(source, (this.dependents.get(source) ?? new Set<Element>()).add(element));
    }

    const before = this.lastSeen.get(element);
    const now = new Map(examined.map(({ finding }) => [finding.id, `${finding.reasonCode} ${identityKey(finding)}`]));
    this.lastSeen.set(element, now);
    for (const id of before?.keys() ?? []) if (!now.has(id)) this.update.goneIds.push(id);
    for (const { observation, finding } of examined) {
      if (now.get(finding.id) === before?.get(finding.id)) continue;
      this.update.findings.push(finding);
      if (isAtIssue(finding)) this.update.details[finding.id] = detailsOf(observation, finding, rendering, locator);
    }
  }

  dropRemoved(): void {
    for (const [element, seen] of this.lastSeen) {
      if (isConnected(element)) continue;
      this.update.goneIds.push(...seen.keys());
      this.update.framesChanged ||= framesShown.get(element) ?? false;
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

  private checkFrame(element: Element, rendering: Rendering): void {
    state.frameElements.add(element);
    const isShown = isBoxVisible(element, rendering);
    this.update.framesChanged ||= isShown !== (framesShown.get(element) ?? false);
    framesShown.set(element, isShown);
  }
}
