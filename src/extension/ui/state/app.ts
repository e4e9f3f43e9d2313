import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Scope } from '../../../engine/model/subtree';
import { countsSentence, unscannedSentence } from '../../../i18n/phrases';
import type { Backend } from '../../messages/requests';
import { AuditState } from './audit';
import { entryMaker, type Entry } from './entries';
import { Feedback } from './feedback';
import { LibraryState } from './library';
import { Listing } from './listing';
import { PageActions } from './page-actions';
import { Results } from './results';
import type { Sighting } from './sightings';
import { Watching } from './watching';

export type View = 'findings' | 'advisories' | 'audit';

/** What only DevTools can do. The popup has none of it. */
export interface Inspector {
  selectedScope(): Promise<Scope>;
  reveal(findingId: string): Promise<void>;
}

/** The state of one panel or popup. Data flows one way: backend, results and library, listings, components. */
export class App {
  readonly view = signal<View>('findings');
  readonly results: Results;
  readonly findings: Listing;
  readonly advisories: Listing;
  readonly listing = computed(() => (this.view.value === 'advisories' ? this.advisories : this.findings));
  readonly page: PageActions;
  readonly watching: Watching;
  readonly audit: AuditState;
  /** The key of the entry that was last decided by a key press. */
  movedOnFrom: number | undefined;

  private constructor(
    readonly backend: Backend,
    readonly feedback: Feedback,
    readonly library: LibraryState,
    readonly inspector: Inspector | undefined,
  ) {
    const results = (this.results = new Results(backend, feedback));
    const isScoped = computed(() => !!results.page.value?.isScoped);
    const entriesFrom = (sightings: ReadonlySignal<Sighting[] | undefined>): ReadonlySignal<Entry[]> => {
      const make = computed(() => entryMaker(library.rulingOf.value, results.trials.value, isScoped.value));
      return computed(() => make.value(sightings.value ?? []));
    };
    this.findings = new Listing(entriesFrom(results.sightings));
    this.advisories = new Listing(entriesFrom(results.advisories));
    this.page = new PageActions(backend, results, this.listing, feedback);
    this.watching = new Watching(backend, results, library, feedback);
    this.audit = new AuditState(backend, library, feedback);

    backend.onNavigation((navigation) => {
      results.navigate(navigation);
      this.watching.navigate(navigation);
    });
    effect(() => this.announceScan());
    effect(() => this.gatherAdvisories());
    this.readDetails();
    this.keepBadge();
  }

  static async start(backend: Backend, inspector?: Inspector): Promise<App> {
    const feedback = new Feedback();
    return new App(backend, feedback, await LibraryState.load(backend, feedback), inspector);
  }

  private announceScan(): void {
    if (this.results.scans.value === 0) return;
    const [page, counts] = [this.results.page.peek(), this.findings.counts.peek()];
    const unscanned = page?.unscanned.length ?? 0;
    this.feedback.say((t) =>
      page?.unreadable
        ? unscannedSentence(t, page.unreadable)
        : `${t('scanFinished')} ${countsSentence(t, counts)} ${unscanned > 0 ? t('unscannedCount', { count: unscanned }) : ''}`.trim(),
    );
  }

  /** Opening the advisories of a page that has not been scanned scans it. */
  show(view: View): void {
    const { page, progress } = this.results;
    this.view.value = view;
    if (view === 'advisories' && !page.value && progress.value === undefined) void this.results.scan();
  }

  private gatherAdvisories(): void {
    const { page, advisories } = this.results;
    const isWanted = this.view.value === 'advisories' && !advisories.value && page.value && !page.value.unreadable;
    if (isWanted) untracked(() => void this.results.advise());
  }

  /** Details are read for the selection, and for whatever has a verdict, whose exceptions go by selector. */
  private readDetails(): void {
    const lacking = computed(() => {
      const { selection, entries } = this.listing.value;
      const wanted = [
        ...(selection.value ? [selection.value.entry] : []),
        ...entries.value.filter(({ ruling }) => ruling),
      ];
      return wanted.filter(({ details, isGone }) => !details && !isGone);
    });
    const keys = computed(() => lacking.value.map(({ key }) => key).join());
    effect(() => {
      if (keys.value) untracked(() => void this.feedback.attempt(() => this.results.describe(lacking.value)));
    });
  }

  /** The background sets the badge after a scan. From then on it follows verdicts and the watch. */
  private keepBadge(): void {
    const counts = computed(() => JSON.stringify(this.findings.counts.value));
    effect(() => {
      const page = this.results.page.value;
      if (!page || page.isScoped || page.unreadable) return;
      void this.backend.send('showBadge', { counts: JSON.parse(counts.value) }).catch(() => undefined);
    });
  }
}
