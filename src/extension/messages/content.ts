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

/** A frame's whole viewport, and the part of it that pinch zoom shows. */
export interface Viewports {
  whole: Rectangle;
  visible: Rectangle;
}

/** What the background may ask of a frame: all that the engine offers, and what only the extension does. */
export interface ContentApi extends FrameApi {
  /** Only in Firefox. */
  embeddingsByFrameId(frameIds: number[]): (Embedding | null)[];
  stageForInspector(id: string, key: string): boolean;

  highlight(id: string | null): boolean;
  showBoxes(boxes: NumberedBox[]): void;
  endHighlight(afterMs: number): void;
  clearOverlay(): void;
  rectangleOf(id: string, withLabel: boolean): Rectangle | null;
  isCovered(id: string): boolean;
  /** Makes what lies over a control and its label, or over a frame's element, transparent for a moment. */
  uncover(id: string): void;
  coverAgain(): void;
  viewports(): Viewports;

  tryFix(id: string, edits: Edit[]): Trial | null;
  undoFix(id: string): Trial | null;
  undoAllFixes(): void;

  /** With `isRestart`, a running watch reports every control again. */
  startWatch(isRestart: boolean): Job<Finding, FrameSummary>;
  stopWatch(): void;
}
