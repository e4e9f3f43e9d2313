import type { UnscannedReason } from '../model/report';
import type { Embedding } from './protocol';

export interface ListedFrame {
  /** The top frame's is `TOP_FRAME`. */
  frameId: number;
  parentFrameId: number;
  url: string;
  /** Its document failed to load. */
  errorOccurred?: boolean;
}

/** How the engine reaches one open page from outside it. Inside each frame, `Privileges` does the same. */
export interface Host {
  /** The address is absent where the browser withholds it. */
  identifyPage(): Promise<{ url?: string; title?: string }>;
  listFrames(): Promise<ListedFrame[]>;
  /** Runs a script in the frame that makes a `Receiver`. One that the document already has must stay. */
  inject(frameId: number): Promise<unknown>;
  /** Hands a call to the frame's `Receiver`. Gives nothing if it has none. */
  send(frameId: number, call: string): Promise<string | undefined>;
  /** Puts an error of `inject` or `send`, or the engine's own `FrameError`, in terms that tell the user what to do. */
  whyUnreadable(error: unknown, frame: ListedFrame): Promise<UnscannedReason>;
  /** For a host that knows which element holds a frame. Otherwise the frames work that out between them. */
  findEmbeddings?(parentId: number, childIds: number[]): Promise<(Embedding | null)[]>;
}
