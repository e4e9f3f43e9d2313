import type { Answer, Audit, AuditPage, Place, Screenshot, Verdict } from '../../audit/format/stored';
import type { PageResult, ReviewedFinding } from '../../audit/review';
import type { Status } from '../../audit/status';
import type { RepeatedComponent } from '../../audit/summary';
import type { VerdictChange } from '../../audit/verdict';
import type { DetailsById } from '../../engine/model/details';
import type { Edit, Trial } from '../../engine/model/fix';
import type { Identity } from '../../engine/model/identity';
import type { Report, ReportedFinding, Unscanned } from '../../engine/model/report';
import type { Subtree } from '../../engine/model/subtree';
import type { Describable } from '../../engine/scan/describe';
import type { ListUpdate } from './list-update';
import type { NumberedBox } from './overlay';
import type { ProblemData } from './problem';

export interface Library {
  locale: string | null;
  activeAuditId: string | null;
  audits: Audit[];
  /** The active audit's, or those given outside any. */
  verdicts: Verdict[];
  /** How many records of an earlier release could not be read. */
  unreadable: number;
  /** The name of a file whose import never finished. */
  interruptedImport?: string;
  /** A private window has a library of its own, in memory. */
  isPrivate: boolean;
}

/** What the Audit tab shows. */
export interface Overview {
  auditId: string;
  pages: PageResult[];
  components: RepeatedComponent[];
  moreComponents: number;
  /** A page has been scanned in the audit's last round. */
  isRoundBegun: boolean;
  /** How many verdicts from outside any audit are on its controls. */
  adoptableVerdicts: number;
}

interface InAudit {
  auditId: string;
}

interface OnPage extends InAudit {
  url: string;
}

/** One of the list's controls in one of its states. */
export interface Slot {
  key: number;
  control: Identity;
  place: Place;
}

/** What an extension page may ask of the background. Each message also has its `type` and a `tabId`. */
export interface Requests {
  scan(request: {
    locale?: string;
    advisories?: boolean;
    details?: boolean;
    within?: Subtree;
    /** The active audit forgets what it has of the page from this round. */
    isAfresh?: boolean;
    /** Leaves the findings out of the answer, for a panel, which gets them through the list. */
    isBrief?: boolean;
  }): Report;
  advise(request: { locale?: string; details?: boolean }): { advisories: ReportedFinding[]; unscanned: Unscanned[] };
  reload(request: object): void;
  cancel(request: object): void;
  describe(request: { findings: Describable[] }): DetailsById;
  /** Under which the tab's page is, or would be, in an audit. */
  storedAddress(request: object): string;
  frameUrls(request: object): string[];
  highlight(request: { id: string | null }): boolean;
  showBoxes(request: { boxes: NumberedBox[] }): void;
  clearOverlay(request: object): void;
  tryFix(request: { id: string; edits: Edit[] }): Trial;
  undoFix(request: { id: string }): Trial;
  /** Gives the URL of the control's frame, or `null` for the top frame. */
  stageForInspector(request: { id: string; key: string }): string | null;

  watch(request: object): void;
  stopWatch(request: object): void;
  /** Gives these controls of the list their details. */
  describeListed(request: { keys: number[] }): void;
  clearList(request: object): void;
  /** These two are for the list that a scan or Clear has replaced. */
  restoreList(request: object): void;
  forgetReplaced(request: object): void;

  library(request: object): Library;
  setLocale(request: { locale: string }): void;
  changeVerdict(request: { auditId: string | null; url: string; control: Identity; change: VerdictChange }): Verdict;
  /** The audit starts with what the tab's list has. */
  createAudit(request: { name: string }): void;
  activateAudit(request: { auditId: string | null }): void;
  deleteAudit(request: InAudit): void;
  deleteEverything(request: object): void;
  forgetImport(request: object): void;
  setAuditor(request: InAudit & { auditor: string }): void;
  startRetest(request: InAudit): void;
  undoRetest(request: InAudit): void;
  adoptVerdicts(request: InAudit): void;

  overview(request: InAudit): Overview;
  /** The first `count` of a page's findings that are more than a plain pass, and how many there are. */
  pageFindings(request: OnPage & { count: number }): { findings: ReviewedFinding[]; total: number };
  statusOf(request: OnPage & { id: string; control: Identity }): Status | null;
  /** The identical controls on the origin of `url`, but for those on `listedUrls`. `places` has at most `count` of them. */
  placesOf(request: OnPage & { control: Identity; listedUrls: string[]; count: number }): {
    places: ReviewedFinding[];
    total: number;
  };
  renamePage(request: OnPage & { name: string }): void;
  signOff(request: OnPage & { isSignedOff: boolean }): void;
  removePage(request: OnPage): void;
  mergePage(request: OnPage & { intoUrl: string }): void;
  answer(request: OnPage & { key: number; answer: Answer['answer'] }): void;

  findScreenshot(request: Slot): string | null;
  attachScreenshot(request: Slot & { id: string }): void;
  /** A PNG of a control as it is on screen, or `null` if it is not all in view. Nothing is scrolled or stored. */
  capturePicture(request: { id: string }): string | null;
  /** Makes such a picture the control's screenshot, unless it has one. Without `image`, one is taken. */
  keepPicture(request: Slot & { id: string; image?: string }): void;
  removeScreenshot(request: Slot): void;
}

export type RequestType = keyof Requests;
export type Payload<Type extends RequestType> = Parameters<Requests[Type]>[0];
export type Reply<Type extends RequestType> = ReturnType<Requests[Type]>;
export interface Refusal {
  problem: ProblemData;
}

/** What is read whole, for an export. `list` is the tab's, and `outside` the remarks that belong to no audit. */
export type Source = InAudit | 'list' | 'outside';

/** One of the pieces in which a `Source` comes. */
export type SourcePart = { audit: Audit } | { page: AuditPage } | { verdicts: Verdict[] } | { screenshot: Screenshot };

/** What the background tells every open panel and popup. */
export type Notice =
  | ({ isPrivate: boolean } & (
      | { type: 'libraryChanged' | 'pagesChanged' | 'screenshotsChanged' }
      | { type: 'verdictChanged'; auditId: string | null; verdict: Verdict; isNote: boolean }
    ))
  | ({ tabId: number } & (
      | { type: 'progress'; controls: number }
      /** The page has been read, and the active audit is taking it in. */
      | { type: 'recording' }
      | { type: 'picked'; id: string }
      | { type: 'dismissed' }
      | { type: 'troubled'; problem: ProblemData }
    ));

export type Client = 'panel' | 'popup';

/** All that a panel or popup needs of the browser, for one tab. */
export interface Backend {
  send<Type extends RequestType>(type: Type, payload: Payload<Type>): Promise<Reply<Type>>;
  onNotice(listener: (notice: Notice) => void): void;
  /** Also tells the background, when this page closes, to take down what it put on the tab. */
  onList(listener: (update: ListUpdate) => void): void;
  /** Resolves once the listener has had every change that the list has had so far. */
  catchUp(): Promise<void>;
  read(source: Source): Promise<SourcePart[]>;
  /** Resolves to the names of the imported audits. */
  importBackup(fileName: string, text: string): Promise<string[]>;
  browserLanguage: string;
  version: string;
}
