import { computed, signal, type Signal } from '@preact/signals';
import { reviewPage, type ReviewedFinding } from '../../../audit/review';
import type { AuditPage } from '../../../audit/stored';
import { rulingLookup } from '../../../audit/verdict';
import type { Trial } from '../../../engine/model/fix';
import type { Unscanned, UnscannedReason } from '../../../engine/model/report';
import type { Subtree } from '../../../engine/model/subtree';
import type { Translator } from '../../../i18n/translator';
import type { ProblemData } from '../../messages/problem';
import type { Backend, Library } from '../../messages/requests';
import { Listing } from './listing';
import { reviewer } from './reviewing';

export type View = 'findings' | 'audit';

/** Worded when shown, so that it follows a change of language. */
export type Phrase = (t: Translator) => string;

/** What only DevTools can do. The popup has none of it. */
export interface Inspector {
  selectedSubtree(): Promise<Subtree>;
  reveal(findingId: string): Promise<void>;
}

export interface ScannedPage {
  url: string;
  title: string;
  scannedAt: string;
  unscanned: Unscanned[];
  unreadable?: UnscannedReason;
  /** Only the element selected in the Elements panel was scanned. */
  isPartial?: boolean;
}

/** The state of one panel or popup, and what follows from it. The other files in this folder are the actions that change it. */
export class Store {
  // What is stored
  readonly library: Signal<Library>;
  readonly translator: Signal<Translator>;
  /** The active audit's pages by record key; `null` for a record that cannot be read. */
  readonly pageRecords = signal<ReadonlyMap<string, AuditPage | null>>(new Map());
  readonly screenshotChanges = signal(0);

  // What scans and the watch have found in the tab
  readonly page = signal<ScannedPage | undefined>();
  /** Findings and advisories alike. */
  readonly collectedFindings = signal<ReviewedFinding[]>([]);
  readonly finishedScans = signal(0);
  /** While a scan runs, how many controls it has found. */
  readonly progress = signal<number | undefined>();
  /** The running scan has taken long enough to show its progress and to offer cancelling it. */
  readonly isSlow = signal(false);
  /** The running scan has read the page, and the active audit is taking it in. It is too late to cancel. */
  readonly isRecording = signal(false);
  readonly isWatching = signal(false);
  /** Every page that the watch has passed through, by address. */
  readonly watchedPages = new Map<string, ScannedPage>();
  /** Those of them whose latest findings the audit is about to get. */
  readonly unrecordedUrls = new Set<string>();
  /** By finding id, each fix that is being tried. */
  readonly trials = signal<ReadonlyMap<string, Trial>>(new Map());

  // What the interface shows
  readonly view = signal<View>('findings');
  readonly showsAllBoxes = signal(false);
  /** Counts the times that the page was scrolled to a control. */
  readonly highlights = signal(0);
  /** The last thing done, and the last thing that went wrong. */
  readonly status = signal<Phrase | undefined>();
  readonly problem = signal<ProblemData | undefined>();
  /** The key of the finding that was last decided by a key press. */
  movedOnFrom: number | undefined;

  // What follows from all that
  readonly rulingOf = computed(() => rulingLookup(this.library.value.verdicts));
  readonly activeAuditId = computed(() => this.library.value.activeAuditId);
  readonly activeAudit = computed(() => this.library.value.audits.find(({ id }) => id === this.activeAuditId.value));
  readonly auditPages = computed(() =>
    [...this.pageRecords.value.values()]
      .filter((page) => page?.auditId === this.activeAuditId.value)
      .map((page) => reviewPage(page as AuditPage, this.rulingOf.value))
      .toSorted((first, second) => first.url.localeCompare(second.url)),
  );
  readonly unreadableRecords = computed(() => [
    ...this.library.value.unreadable,
    ...[...this.pageRecords.value].flatMap(([key, page]) => (page ? [] : key)),
  ]);
  private readonly isPartial = computed(() => !!this.page.value?.isPartial);
  private readonly review = computed(() => reviewer(this.rulingOf.value, this.trials.value, this.isPartial.value));
  readonly listing = new Listing(computed(() => this.review.value(this.collectedFindings.value)));

  /** Requests that are under way. Each is numbered, so that its answer can be dropped if a later one has overtaken it. */
  readonly requests = { scan: 0, library: 0, libraryShown: 0 };
  scanStartedAt = 0;
  /** Settles once the audit's pages that are being loaded have arrived. */
  pagesLoading: Promise<unknown> = Promise.resolve();
  /** Tells this store's own scans from those of another panel, or of the shortcut. */
  readonly id = crypto.randomUUID();

  constructor(
    readonly backend: Backend,
    library: Library,
    translator: Translator,
    readonly inspector?: Inspector,
  ) {
    this.library = signal(library);
    this.translator = signal(translator);
  }
}
