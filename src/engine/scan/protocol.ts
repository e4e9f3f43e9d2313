import type { Details } from '../model/details';
import type { Finding } from '../model/finding';
import type { Rectangle } from '../model/rectangle';
import type { Unscanned, Viewing } from '../model/report';
import type { Subtree } from '../model/subtree';

// What passes between a scan and the engine's part in each frame. All of it is JSON.

/** An `<iframe>` or the like, as the document that holds it sees it. */
export interface FrameElement {
  id: string;
  src: string;
  /** How many of the document's findings come before it. */
  findingsBefore: number;
  isShown: boolean;
  /** It has an address to load, or something has been written into it. */
  expectsContent: boolean;
}

/** What a frame reports besides its findings. */
export interface FrameSummary {
  url: string;
  frameElements: FrameElement[];
  unscanned: Unscanned[];
  viewing?: Viewing;
}

/** Which of its parent's frame elements holds a frame. */
export type Embedding = Pick<FrameElement, 'id' | 'isShown'>;

export interface FrameElementDetails {
  path: string[];
  /** Its content box, in the viewport of the document that holds it. */
  content: Rectangle;
}

/** A control with its details. */
export interface Described {
  finding: Finding;
  details: Details;
}

/** What a control that is or was at issue may still have in common with itself once it has been fixed. */
export interface Resemblance {
  roles: string[];
  /** Labels and names without their counts, and the keys of pictures. */
  texts: string[];
  /** Labels that are not tied to their control, and that a fix may therefore only put into its name. */
  looseLabels: string[];
  /** Ids, field names and link targets, as `Clues` have them. */
  keys: string[];
}

export interface LookalikeQuery {
  /** Without this, only the inventory is taken. */
  resemblance?: Resemblance;
  /** Of elements that the scan has reported. */
  reportedIds: string[];
  /** Of elements that earlier scans reported, and this one has not. */
  missingIds: string[];
}

/** What a document holds, whether or not it shows it. */
export interface Inventory {
  /** Those of the `missingIds` whose element is still there. */
  presentIds: string[];
  headings: string[];
  /** Hidden controls whose `aria-label` is among the wanted texts. */
  dormant: { name: string; path: string[] }[];
}

/** Long work: it hands over items as it goes, and can be paused wherever it yields. */
export type Job<Item, Result = void> = Generator<Item | void, Result>;

/** What may be asked of a frame. A host can add methods of its own. */
export interface FrameApi {
  /** Each advisory follows the finding of its control, if that has one. */
  scan(withAdvisories: boolean): Job<Finding, FrameSummary>;
  holdsSubtree(subtree: Subtree): boolean;
  scanSubtree(subtree: Subtree, withAdvisories: boolean): Job<Finding, FrameSummary>;
  /** A control that no longer has the given identity is left out. */
  describe(controls: { id: string; identity: string }[]): Job<[id: string, Details]>;
  /** The shown controls that resemble the given ones or may come to, although the scan has nothing to say of them. */
  findLookalikes(query: LookalikeQuery): Job<Described, Inventory>;
  viewing(): Viewing | undefined;
  describeFrameElement(id: string): FrameElementDetails | null;
  /** Ends the jobs that are paused. */
  cancel(): void;

  // These match a frame to its element: see embeddings.ts.
  indexInParent(): number;
  embeddingsByIndex(indexes: number[]): (Embedding | null)[];
  expectTokens(tokens: string[]): void;
  postToken(token: string): void;
  embeddingsByToken(tokens: string[]): Promise<(Embedding | null)[]>;
}

export interface FrameCall {
  /** A frame cannot know its own id, so each call tells it. */
  frameId: number;
  callId: string;
  /** Without a method, the paused job that `callId` started goes on. */
  method?: string;
  args?: unknown[];
}

/** One slice's worth of an answer. */
export interface FrameReply {
  items: unknown[];
  isPaused?: boolean;
  result?: unknown;
  error?: 'CANCELLED' | 'FRAME_GONE' | 'NOT_READABLE';
}

/** The engine's one way into a frame. It takes a `FrameCall` and gives a `FrameReply`, both as JSON text. */
export type Receiver = (call: string) => string | Promise<string>;
