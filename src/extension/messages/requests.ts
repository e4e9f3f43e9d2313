import type { Place } from '../../audit/place';
import type { Audit, AuditPage, Screenshot, StoredFinding, Verdict } from '../../audit/stored';
import type { VerdictChange } from '../../audit/verdict';
import type { DetailsById } from '../../engine/model/details';
import type { Edit, Trial } from '../../engine/model/fix';
import type { Identity } from '../../engine/model/identity';
import type { Counts, Report, ReportedFinding, Unscanned } from '../../engine/model/report';
import type { Subtree } from '../../engine/model/subtree';
import type { Describable } from '../../engine/scan/describe';
import type { NumberedBox } from './overlay';
import type { ProblemData } from './problem';
import type { WatchUpdate } from './watch';

export interface Library {
  locale: string | null;
  activeAuditId: string | null;
  audits: Audit[];
  verdicts: Verdict[];
  /** The keys of records that could not be read. */
  unreadable: string[];
  /** A private window has a library of its own, in memory. */
  isPrivate: boolean;
}

export interface WatchedPage {
  url: string;
  title: string;
  /** Those whose control has gone have the status `notSeen`. */
  findings: StoredFinding[];
  unscanned: Unscanned[];
}

export interface WatchedFrames {
  url: string;
  title: string;
  shownFrameIds: number[];
  unscanned: Unscanned[];
}

/** What an extension page may ask of the background. Each message also has its `type` and a `tabId`. */
export interface Requests {
  /** `requester` comes back in the `scanned` notice, so that a page can tell its own scans from others'. */
  scan(request: {
    locale?: string;
    advisories?: boolean;
    details?: boolean;
    within?: Subtree;
    requester?: string;
  }): Report;
  recall(request: object): Report | null;
  reload(request: object): void;
  cancel(request: object): void;
  advise(request: { locale?: string; details?: boolean }): { advisories: ReportedFinding[]; unscanned: Unscanned[] };
  describe(request: { findings: Describable[] }): DetailsById;
  frameUrls(request: object): string[];
  highlight(request: { id: string | null }): boolean;
  showBoxes(request: { boxes: NumberedBox[] }): void;
  clearOverlay(request: object): void;
  tryFix(request: { id: string; edits: Edit[] }): Trial;
  undoFix(request: { id: string }): Trial;
  /** Gives the URL of the control's frame, or `null` for the top frame. */
  stageForInspector(request: { id: string; key: string }): string | null;
  /** Starts watching in every frame. Those that `restart` names report all their controls anew. */
  watch(request: { restart: 'all' | 'subframes' }): WatchedFrames;
  /** Does for a change of route what the browser does for a new document: takes down badge and overlay. */
  leaveRoute(request: object): void;
  stopWatch(request: object): void;
  showBadge(request: { counts: Counts }): void;

  library(request: object): Library;
  setLocale(request: { locale: string }): void;
  changeVerdict(request: { url: string; control: Identity; change: VerdictChange }): void;
  createAudit(request: { name: string }): void;
  activateAudit(request: { auditId: string | null }): void;
  deleteAudit(request: { auditId: string }): void;
  deleteEverything(request: object): void;
  /** Answers once the writes that have begun are through. */
  awaitWrites(request: object): void;
  /** For a control that was not seen because it has been taken off the site. */
  markFixed(request: { control: Identity; place: Place }): void;
  recordWatched(request: { page: WatchedPage }): void;
  /** Records are fetched one by one, since a message holds at most 64 MB. */
  auditKeys(request: { auditId: string | null }): { pages: string[]; screenshots: string[] };
  readPage(request: { key: string }): AuditPage | null;
  readScreenshot(request: { key: string }): Screenshot | null;
  findScreenshot(request: { control: Identity; place: Place }): string | null;
  attachScreenshot(request: { id: string; control: Identity; place: Place }): void;
  /** A PNG of a control as it is on screen, or `null` if it is not all in view. Nothing is scrolled or stored. */
  capturePicture(request: { id: string }): string | null;
  /** Makes such a picture the control's screenshot, unless it has one. Without `image`, one is taken. */
  keepPicture(request: { id: string; control: Identity; place: Place; image?: string }): void;
  removeScreenshot(request: { control: Identity; place: Place }): void;
}

export type RequestType = keyof Requests;
export type Payload<Type extends RequestType> = Parameters<Requests[Type]>[0];
export type Reply<Type extends RequestType> = ReturnType<Requests[Type]>;
export interface Refusal {
  problem: ProblemData;
}

/** What the background tells every open panel and popup. */
export type Notice =
  | { type: 'libraryChanged'; keys: string[] }
  | ({ tabId: number } & (
      | { type: 'progress'; controls: number }
      | { type: 'scanned'; requester?: string }
      | { type: 'watched'; update: WatchUpdate; url: string }
      | { type: 'picked'; id: string }
      | { type: 'dismissed' }
      | { type: 'routeLeft' }
      | { type: 'troubled'; problem: ProblemData }
    ));

/** What the background tells one panel or popup over its port. */
export interface Navigation {
  frameId: number;
  url: string;
  /** `route`: the address changed, and the document stayed. */
  stage: 'committed' | 'loaded' | 'route';
  /** When it happened, as by `Date.now()`. A busy panel hears of it later. */
  timeStamp: number;
}

export type Client = 'panel' | 'popup';

/** All that a panel or popup needs of the browser, for one tab. */
export interface Backend {
  send<Type extends RequestType>(type: Type, payload: Payload<Type>): Promise<Reply<Type>>;
  /** The listener returns true for a watch update that it has taken. */
  onNotice(listener: (notice: Notice) => boolean | void): void;
  /** Also tells the background, when this page closes, to take down what it put on the tab. */
  onNavigation(listener: (navigation: Navigation) => void): void;
  /** Resolves to the imported audit's name. */
  importBackup(text: string): Promise<string>;
  browserLanguage: string;
  version: string;
}
