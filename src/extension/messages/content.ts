import type { DetailsById } from '../../engine/model/details';
import type { Finding } from '../../engine/model/finding';
import type { Edit, Trial } from '../../engine/model/fix';
import type { Rectangle } from '../../engine/model/rectangle';
import type { Embedding, FrameApi, FrameSummary, Job, Receiver } from '../../engine/scan/protocol';
import type { NumberedBox } from './overlay';

export const CONTENT_SCRIPT = 'content.js';

/** What the content script leaves in the frame's isolated world. */
export interface World {
  labelInName?: Receiver;
}

/** A control that failed in an earlier scan, and where it was. */
export interface PastControl extends Pick<
  Finding,
  'role' | 'visibleLabel' | 'accessibleName' | 'labelSource' | 'pictureKey'
> {
  key: number;
  path: string[];
}

export interface Revisited {
  key: number;
  /** Of the control that is there now. */
  id: string;
  /**
   * `mended`: it no longer fails. `changed`: it has another label or name and is still in question.
   * `cleared`: its name is as it was, but it no longer earns an advisory.
   */
  fate: 'mended' | 'changed' | 'cleared';
}

/** A frame's whole viewport, and the part of it that pinch zoom shows. */
export interface Viewports {
  whole: Rectangle;
  visible: Rectangle;
}

/** What the background may ask of a frame: all that the engine offers, and what only the extension does. */
export interface ContentApi extends FrameApi {
  /** The last whole scan again, without reading the page. */
  recall(): Job<Finding, FrameSummary | undefined>;
  /** Only in Firefox. */
  embeddingsByFrameId(frameIds: number[]): (Embedding | null)[];
  reportRouteChanges(): void;
  revisit(controls: PastControl[]): Job<Revisited>;
  stageForInspector(id: string, key: string): boolean;

  highlight(id: string | null): boolean;
  showBoxes(boxes: NumberedBox[]): void;
  endHighlight(afterMs: number): void;
  clearOverlay(): void;
  rectangleOf(id: string): Rectangle | null;
  isCovered(id: string): boolean;
  viewports(): Viewports;

  tryFix(id: string, edits: Edit[]): Trial | null;
  undoFix(id: string): Trial | null;
  undoAllFixes(): void;
  /** The controls whose fix is being tried, as they were without it. */
  beforeTrials(): { findings: Finding[]; details: DetailsById };

  /** With `isRestart`, a running watch reports every control again. */
  startWatch(isRestart: boolean): Job<Finding, FrameSummary>;
  stopWatch(): void;
}
