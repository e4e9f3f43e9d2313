import { identityKey } from '../../../engine/model/identity';
import { elementIdOf } from '../../../engine/model/ids';
import type { UnscannedReason } from '../../../engine/model/report';
import { cluesOf } from '../../../engine/page/describe/clues';
import { detailsOf } from '../../../engine/page/describe/details';
import type { Locator } from '../../../engine/page/describe/locator';
import { referencesOf } from '../../../engine/page/dom/aria-naming';
import { FRAME_TAGS } from '../../../engine/page/dom/discover';
import { checkVisibility, isConnected, tagOf } from '../../../engine/page/dom/nodes';
import { dropDownOf } from '../../../engine/page/dom/roles';
import type { Rendering } from '../../../engine/page/visibility/rendering';
import { isBoxVisible } from '../../../engine/page/visibility/text-visibility';
import { DocumentView } from '../../../engine/scan/in-frame/document-view';
import type { WatchChanges } from '../../messages/watch';
import { state } from '../document';

const isDrawn = (element: Element): boolean =>
  checkVisibility(dropDownOf(element) ?? element, { visibilityProperty: true, opacityProperty: true });

// These outlive a ledger. A change of frames restarts the watch in them, which must not count as a change again.
const framesShown = new WeakMap<Element, boolean>();
export const leftOut = new Set<UnscannedReason>();

/** Longer than a dialog takes to close. */
const FADE_MS = 600;

const noUpdate = (): WatchChanges => ({
  findings: [],
  details: {},
  hiddenIds: [],
  removedIds: [],
  hasNewContent: false,
  framesChanged: false,
  isResized: false,
});

/** What a watch last saw of each control and frame, and how that differs from what it has reported. */
export class WatchLedger {
  private update = noUpdate();
  /** For each element, the ids of its finding and its advisory, and all that tells them from others. */
  private readonly lastSeen = new Map<Element, { ids: string[]; gist: string; popupKey?: string }>();
  /** When each element's dialog or menu was first seen with another title. */
  private readonly retitledAt = new Map<Element, number>();
  /** The elements that have ever had a finding, with their ids. */
  private readonly reported = new Map<Element, string>();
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

  /** They must be checked again, even if nothing changes. */
  undecided(): Element[] {
    return [...this.retitledAt.keys()].filter((element) => isConnected(element));
  }

  newlyDrawn(): Element[] {
    return [...this.undrawn].filter((element) => isDrawn(element));
  }

  check(element: Element, view: DocumentView, locator: Locator): void {
    const { rendering, tree } = view;
    if (!isConnected(element)) return;
    if (!isDrawn(element)) this.undrawn.add(element);
    else if (this.undrawn.delete(element) || !this.has(element)) this.update.hasNewContent = true;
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
    const ids = examined.map(({ finding }) => finding.id);
    // A list may fill an element with another item that has the same label and name.
    const { item, target, query, popup, tab, toggle } = ids.length > 0 ? cluesOf(element, tree, locator) : {};
    const texts = examined.map(({ finding }) => `${finding.reasonCode} ${identityKey(finding)}`);
    const gist = [texts, item?.[0], target, query, tab?.key, toggle].join('\n');
    if (gist === before?.gist && !this.isRetitled(element, popup?.key !== before.popupKey)) return;
    this.retitledAt.delete(element);
    this.lastSeen.set(element, { ids, gist, popupKey: popup?.key });
    this.update.hiddenIds.push(...(before?.ids.filter((id) => !ids.includes(id)) ?? []));
    for (const { observation, finding } of examined) {
      this.reported.set(element, elementIdOf(finding.id));
      this.update.findings.push(finding);
      this.update.details[finding.id] = detailsOf(observation, finding, rendering, locator);
    }
  }

  dropRemoved(): void {
    for (const element of this.lastSeen.keys()) {
      if (isConnected(element)) continue;
      const id = this.reported.get(element);
      if (id) this.update.removedIds.push(id);
      this.update.framesChanged ||= framesShown.get(element) ?? false;
      for (const known of [this.lastSeen, this.reported, this.retitledAt, this.undrawn]) known.delete(element);
    }
    state.ids.forgetCollected();
  }

  noteReplacedContent(): void {
    this.update.hasNewContent = true;
  }

  noteResized(): void {
    this.update.isResized = true;
  }

  /** The changes since the last call, if there are any. */
  takeUpdate(): WatchChanges | undefined {
    const { update } = this;
    const { findings, hiddenIds, removedIds, hasNewContent, framesChanged, isResized } = update;
    this.update = noUpdate();
    const hasAny = findings.length + hiddenIds.length + removedIds.length > 0;
    return hasAny || hasNewContent || framesChanged || isResized ? update : undefined;
  }

  /** A dialog that fades out has often lost its title already. So another title counts only if it lasts. */
  private isRetitled(element: Element, hasOtherTitle: boolean): boolean {
    const since = this.retitledAt.get(element) ?? performance.now();
    if (hasOtherTitle) this.retitledAt.set(element, since);
    else this.retitledAt.delete(element);
    return hasOtherTitle && performance.now() - since >= FADE_MS;
  }

  private checkFrame(element: Element, rendering: Rendering): void {
    state.frameElements.add(element);
    const isShown = isBoxVisible(element, rendering);
    this.update.framesChanged ||= isShown !== (framesShown.get(element) ?? false);
    framesShown.set(element, isShown);
  }
}
