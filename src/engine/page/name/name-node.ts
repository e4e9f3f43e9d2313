/**
 * Inline content between two block boundaries. Nodes on different lines are different words.
 * Only its identity matters here: spacing.ts has the rest.
 */
export type LineId = object;

/** A node of the accessibility tree: an element, generated content or a text. */
export interface NameNode {
  children: NameNode[];
  /** Absent if it stands apart from its neighbours. */
  line?: LineId;
  /** A text's own, or the alternative of generated content. */
  text?: string;
  /** Its text comes from an attribute, a value or another element rather than from its content. */
  isStated?: boolean;
  element?: Element;
  textNode?: Text;
}

export interface ElementNode extends NameNode {
  element: Element;
  tag: string;
  /** Its author's role, else its role as a native control, else empty. */
  role: string;
  /** Rendered, with `visibility: visible`. */
  isShown: boolean;
  isRendered: boolean;
  isAriaHidden: boolean;
  isInert: boolean;
  /** Chromium expects that a name will read it, and so keeps it in the tree even if it is hidden. */
  isUsedForName: boolean;
  isPresentational: boolean;
}

/** Elements whose children in the DOM are no part of a name. */
export const CHILDLESS = /^(input|select|textarea|img|progress|meter|iframe|video|audio)$/;
