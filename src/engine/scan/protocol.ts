import type { NumberedBox, Rectangle } from '../../extension/messages/overlay';
import type { WatchUpdate } from '../../extension/messages/watch';
import type { Details, Edit } from '../model/details';
import type { Found, PageFinding, Retest } from '../model/finding';
import type { Unscanned } from '../model/report';
import type { Scope } from '../model/subtree';

/** An `<iframe>` or the like, as the document that holds it sees it. */
export interface FrameElement {
  id: string;
  src: string;
  /** How many of the document's findings come before it. */
  position: number;
  isShown: boolean;
  /** It has an address to load, or something has been written into it. */
  expectsContent: boolean;
}

export interface FrameSummary {
  url: string;
  frames: FrameElement[];
  unscanned: Unscanned[];
}

export interface FramePlace {
  id: string;
  isShown: boolean;
}

export interface FrameDetails {
  path: string[];
  /** Its content box in the holding document's viewport. */
  content: Rectangle;
}

export interface Described {
  id: string;
  identity: string;
}

/** A control that failed in an earlier scan, and where it was. */
export interface PastControl extends Pick<PageFinding, 'role' | 'visibleLabel' | 'accessibleName'> {
  key: number;
  path: string[];
}

export interface Revisited {
  key: number;
  /** Of the control that is there now. */
  id: string;
  /** `mended`: it no longer fails. `changed`: it has another label or name and is still in question. */
  fate: 'mended' | 'changed';
}

/** A frame's whole viewport, and the part of it that pinch zoom shows. */
export interface Viewports {
  whole: Rectangle;
  visible: Rectangle;
}

/** Long work: it hands over items as it goes, and pauses wherever it yields. */
export type Job<Item, Result = void> = Generator<Item | void, Result>;

/** How long a job runs at a stretch. It leaves room within 50 ms for the step that overruns it and for writing the reply. */
export const SLICE_MS = 34;

export const CONTENT_SCRIPT = 'content.js';

/** What the background may ask of a frame. */
export interface FrameApi {
  scan(): Job<Found, FrameSummary>;
  /** The last whole scan again, without reading the page. */
  recall(): Job<Found, FrameSummary | undefined>;
  cancel(): void;
  reportRouteChanges(): void;
  indexInParent(): number;
  /** By index in `frames`, or in Firefox by frame id. */
  placeFrames(addresses: number[]): (FramePlace | null)[];
  advise(): Job<Found, FrameSummary>;
  holdsScope(scope: Scope): boolean;
  scanScope(scope: Scope): Job<Found, FrameSummary>;
  /** A control that no longer has the given identity is left out. */
  describe(controls: Described[]): Job<[string, Details]>;
  expectFrames(tokens: string[]): void;
  announce(token: string): void;
  placeSenders(tokens: string[]): Promise<(FramePlace | null)[]>;
  describeFrame(id: string): FrameDetails | null;
  revisit(controls: PastControl[]): Job<Revisited>;
  beforeTrials(): WatchUpdate<PageFinding>['seen'];
  highlight(id: string | null): boolean;
  showBoxes(boxes: NumberedBox[]): void;
  endHighlight(afterMs: number): void;
  clearOverlay(): void;
  rectangleOf(id: string): Rectangle | null;
  viewports(): Viewports;
  tryFix(id: string, edits: Edit[]): Retest<PageFinding> | null;
  undoFix(id: string): Retest<PageFinding> | null;
  undoAllFixes(): void;
  stageForInspector(id: string, key: string): boolean;
  /** With `isRestart`, a running watch reports every control again. */
  startWatch(isRestart: boolean): Job<never, FrameSummary>;
  stopWatch(): void;
}

/** `resume` goes on with the call that has the same `id`. */
export type FrameCall = { frameId: number; id: string } & (
  | { method: keyof FrameApi; args: unknown[] }
  | { method: 'resume' }
);

/** One turn's worth of an answer. */
export interface FrameReply {
  items: unknown[];
  isPaused?: boolean;
  result?: unknown;
  error?: 'CANCELLED' | 'FRAME_GONE' | 'NOT_READABLE';
}

/** The content script's one entry in the frame's isolated world. It takes and gives JSON, which crosses fastest. */
export interface World {
  labelInName?: (call: string) => string | Promise<string>;
}

/** What a content script tells the background unasked. */
export type FrameEvent =
  | { type: 'frameWatched'; update: WatchUpdate<PageFinding> }
  | { type: 'addressChanged'; from: string; to: string }
  | { type: 'boxPicked'; id: string }
  | { type: 'overlayDismissed' };
