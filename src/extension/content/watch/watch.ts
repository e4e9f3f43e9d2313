import type { Finding } from '../../../engine/model/finding';
import { CLUE_HOLDER } from '../../../engine/page/describe/clues';
import { allHeadings, wordingOf } from '../../../engine/page/describe/headings';
import { Locator } from '../../../engine/page/describe/locator';
import { ANY_CONTROL } from '../../../engine/page/advisories/advise';
import { discover, FRAME_TAGS } from '../../../engine/page/dom/discover';
import { attributeOf, isConnected, matches } from '../../../engine/page/dom/nodes';
import { DocumentView } from '../../../engine/scan/in-frame/document-view';
import { survey } from '../../../engine/scan/in-frame/survey';
import type { FrameSummary, Job } from '../../../engine/scan/protocol';
import { reportToBackground } from '../../messages/frame-events';
import { state } from '../document';
import { PageChanges, type Changes } from './page-changes';
import { leftOut, WatchLedger } from './watch-ledger';

/**
 * A watch rests between two looks at the page, longer after more work. The longest rest still catches a menu that is
 * open for half a second.
 */
const SHORTEST_REST_MS = 150;
const LONGEST_REST_MS = 350;
const REST_PER_WORKED_MS = 40;
/** What appeared or changed is read at once, in stretches of this length. */
const URGENT_STRETCH_MS = 30;
/**
 * A sweep reads again what merely lies near a change. Each look spends only this long on sweeps, so that a busy page
 * costs little.
 */
const SWEEP_MS = 2.5;
/** A window that is being dragged passes through many widths. Only the one that it keeps counts. */
const RESIZE_REST_MS = 300;
/** An update that is not wanted twice running means that the watch has ended. */
const MISSES_ALLOWED = 2;

const CONTROL_OR_FRAME = [ANY_CONTROL, ...FRAME_TAGS].join();

type Work = Generator<void, void>;

function runUntil(deadline: number, work: Work): boolean {
  while (performance.now() < deadline) if (work.next().done) return true;
  return false;
}

class Watch {
  private readonly changes = new PageChanges(() => this.schedule(this.restMs));
  private readonly ledger = new WatchLedger();
  private readonly urgent: Work[] = [];
  /** By the element under which each reads. The deepest go first. `isStale` means that it must run again once it is through. */
  private readonly sweeps = new Map<Element, { depth: number; work: Work; isStale: boolean }>();
  private view = new DocumentView(state);
  private locator = new Locator();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private restMs = SHORTEST_REST_MS;
  private misses = 0;
  private renderedUrl = document.URL;
  private width = innerWidth;
  private resized: { width: number; at: number } | undefined;

  constructor() {
    if (document.documentElement) this.urgent.push(this.checkUnder(document.documentElement));
    this.schedule(0);
  }

  stop(): void {
    this.changes.stop();
    clearTimeout(this.timer);
    if (current === this) current = undefined;
  }

  private schedule(delayMs: number): void {
    this.timer ??= setTimeout(() => this.look(), delayMs);
  }

  private look(): void {
    const start = performance.now();
    this.timer = undefined;
    if (this.isBeingResized(start)) return this.schedule(RESIZE_REST_MS);
    state.slice++;
    this.view = new DocumentView(state);
    this.locator = new Locator();
    this.plan(this.changes.take());

    while (this.urgent[0] && runUntil(start + URGENT_STRETCH_MS, this.urgent[0])) this.urgent.shift();
    this.sweep(performance.now() + SWEEP_MS);
    void this.report();

    const rest = (performance.now() - start) * REST_PER_WORKED_MS;
    this.restMs = Math.min(Math.max(rest, SHORTEST_REST_MS), LONGEST_REST_MS);
    if (this.urgent.length > 0) this.schedule(0);
    else if (this.sweeps.size > 0 || this.ledger.undecided().length > 0) this.schedule(this.restMs);
  }

  private isBeingResized(now: number): boolean {
    if (innerWidth === this.width) return false;
    if (this.resized?.width !== innerWidth) this.resized = { width: innerWidth, at: now };
    if (now - this.resized.at < RESIZE_REST_MS) return true;
    this.width = innerWidth;
    this.resized = undefined;
    this.urgent.push(this.checkAfterResize());
    return false;
  }

  private *checkAfterResize(): Work {
    yield* this.checkUnder(document.documentElement);
    this.ledger.noteResized();
  }

  /** A view of text alone has no control to tell that the router has rendered it. */
  private noteNewView(added: Set<Element>): void {
    if (document.URL === this.renderedUrl || ![...added].some((element) => isConnected(element) && wordingOf(element)))
      return;
    this.renderedUrl = document.URL;
    this.ledger.noteReplacedContent();
  }

  private plan({ added, edited, restyled, hasRemovals }: Changes): void {
    const { ledger } = this;
    const { tree } = this.view;
    if (hasRemovals) ledger.dropRemoved();
    if (hasRemovals) this.noteNewView(added);
    const affected = new Set([...ledger.newlyDrawn(), ...ledger.undecided()]);
    const climbed = new Set<Element>();
    for (const element of [...edited, ...restyled]) {
      if (matches(element, CONTROL_OR_FRAME)) affected.add(element);
      for (let step: Element | undefined = element; step && !climbed.has(step); step = tree.parentOf(step)) {
        climbed.add(step);
        if (ledger.has(step)) affected.add(step);
        for (const dependent of ledger.dependentsOf(step)) affected.add(dependent);
      }
    }
    this.urgent.push(this.checkEach(affected));
    for (const element of added) {
      let ancestor = tree.parentOf(element);
      while (ancestor && !added.has(ancestor)) ancestor = tree.parentOf(ancestor);
      if (ancestor || !isConnected(element)) continue;
      this.urgent.push(this.checkUnder(element));
      // New text may have become the label of a field beside it.
      this.planSweep(tree.parentOf(element) ?? element);
      // A new label or target may belong to a control anywhere.
      const isSource = attributeOf(element, 'id') !== null || matches(element, 'label,style,link,:has(label,[id])');
      if (isSource) this.planSweep(document.documentElement);
    }
    for (const element of edited) {
      const holder = tree.closest(element, CLUE_HOLDER);
      if (holder) this.planSweep(holder);
    }
    for (const element of restyled) {
      this.planSweep(element);
      // A selector such as `button:hover + ul` reaches its siblings too.
      this.planSweep(tree.parentOf(element) ?? element);
    }
  }

  private planSweep(top: Element): void {
    const planned = this.sweeps.get(top);
    let depth = 0;
    for (let step = this.view.tree.parentOf(top); step; step = this.view.tree.parentOf(step)) depth++;
    if (planned) planned.isStale = true;
    else this.sweeps.set(top, { depth, work: this.checkUnder(top), isStale: false });
  }

  private sweep(deadline: number): void {
    for (const [top, { work, isStale }] of [...this.sweeps].toSorted(
      ([, first], [, second]) => second.depth - first.depth,
    )) {
      if (isConnected(top) && !runUntil(deadline, work)) continue;
      this.sweeps.delete(top);
      if (isStale && isConnected(top)) this.planSweep(top);
    }
  }

  private *checkUnder(top: Element): Work {
    const { elements, shadowRoots } = yield* discover(top, ANY_CONTROL, this.view.tree);
    for (const root of shadowRoots) this.changes.observe(root);
    yield* this.checkEach(elements);
  }

  private *checkEach(elements: Iterable<Element>): Work {
    for (const element of elements) yield this.ledger.check(element, this.view, this.locator);
  }

  private async report(): Promise<void> {
    const changes = this.ledger.takeUpdate();
    if (!changes) return;
    const headings = changes.findings.length > 0 ? allHeadings() : [];
    const update = { ...changes, headings, viewing: state.viewing(), title: document.title, sentAt: Date.now() };
    this.misses = (await reportToBackground({ type: 'frameWatched', update })) ? 0 : this.misses + 1;
    if (this.misses >= MISSES_ALLOWED) this.stop();
  }
}

let current: Watch | undefined;

export function stopWatch(): void {
  current?.stop();
}

/** Controls are reported as updates. The summary says which frames this one holds, and what it cannot read. */
export function* startWatch(isRestart: boolean): Job<Finding, FrameSummary> {
  if (isRestart) stopWatch();
  current ??= new Watch();
  const summary = yield* survey(state, document.documentElement, { includes: () => false });
  return {
    ...summary,
    unscanned: [...summary.unscanned, ...[...leftOut].map((reason) => ({ url: summary.url, reason }))],
  };
}
