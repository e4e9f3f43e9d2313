import { computed, signal, type Signal } from '@preact/signals';
import type { Verdict } from '../../../audit/format/stored';
import { currentPageOf, EMPTY_LIST } from '../../../audit/list/list';
import { reviewList } from '../../../audit/list/review';
import { verdictsOf, type Verdicts } from '../../../audit/verdict';
import type { Subtree } from '../../../engine/model/subtree';
import type { Translator } from '../../../i18n/translator';
import type { SharedList } from '../../messages/list-update';
import type { ProblemData } from '../../messages/problem';
import type { Backend, Library, Overview } from '../../messages/requests';
import { Listing } from './listing';

export type View = 'findings' | 'audit';

/** Worded when shown, so that it follows a change of language, and of the counts. */
export type Phrase = (t: Translator) => string;

/** What only DevTools can do. The popup has none of it. */
export interface Inspector {
  selectedSubtree(): Promise<Subtree>;
  reveal(findingId: string): Promise<void>;
}

/** The state of one panel or popup, and what follows from it. The other files in this folder are the actions that change it. */
export class Store {
  // What is stored
  readonly library: Signal<Library>;
  /** The library's, with the changes since it was read. */
  readonly verdicts: Signal<Verdicts>;
  /** Those whose note has changed while someone is typing, and that the list does not show yet. */
  readonly notedVerdicts: Verdict[] = [];
  readonly translator: Signal<Translator>;
  /** Of the active audit. It is read only while the Audit tab shows. */
  readonly overview = signal<Overview | undefined>();
  /** These count the changes, for whatever has to be read again. */
  readonly pageChanges = signal(0);
  readonly screenshotChanges = signal(0);

  // What the background has of the tab
  readonly list = signal<SharedList>({ ...EMPTY_LIST, isWatching: false, canRestore: false, scans: 0 });
  /** While a scan runs, how many controls it has found. */
  readonly progress = signal<number | undefined>();
  /** The running scan has taken long enough to show its progress and to offer cancelling it. */
  readonly isSlow = signal(false);
  /** The running scan has read the page, and the active audit is taking it in. It is too late to cancel. */
  readonly isRecording = signal(false);

  // What the interface shows
  readonly view = signal<View>('findings');
  readonly showsAllBoxes = signal(false);
  /** Screenshots are being taken of all failures. */
  readonly isCapturing = signal(false);
  /** Counts the times that the page was scrolled to a control. */
  readonly highlights = signal(0);
  /** The last thing done, and the last thing that went wrong. */
  readonly status = signal<Phrase | undefined>();
  readonly problem = signal<ProblemData | undefined>();
  /** The key of the finding that was last decided by a key press. */
  movedOnFrom: number | undefined;

  // What follows from all that
  readonly activeAuditId = computed(() => this.library.value.activeAuditId);
  readonly activeAudit = computed(() => this.library.value.audits.find(({ id }) => id === this.activeAuditId.value));
  readonly isWatching = computed(() => this.list.value.isWatching);
  /** The page on screen, if it has been scanned or watched. */
  readonly page = computed(() => currentPageOf(this.list.value));
  readonly listing = new Listing(computed(() => reviewList(this.list.value, this.verdicts.value)));

  /** Requests that are under way. Each is numbered, so that its answer can be dropped if a later one has overtaken it. */
  readonly requests = { scan: 0, library: 0, libraryShown: 0 };

  constructor(
    readonly backend: Backend,
    library: Library,
    translator: Translator,
    readonly inspector?: Inspector,
  ) {
    this.library = signal(library);
    this.verdicts = signal(verdictsOf(library.verdicts));
    this.translator = signal(translator);
  }
}
