/** An element with all that it contains, in terms that mean the same in every JavaScript world. */
export interface Subtree {
  /** Of the element's document. */
  url: string;
  /** The index of each frame on the way down in its parent's `frames`; -1 for one in a shadow root. */
  framePath: number[];
  /** The index of each element on the way down among its siblings; -1 enters a shadow root. */
  path: number[];
  /** Only the control that the element is or lies in, rather than all that it contains. */
  isSingle?: boolean;
}
