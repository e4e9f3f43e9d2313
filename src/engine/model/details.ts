import type { Clues } from './clues';

/** An element that gives a control its label or name. */
export interface Source {
  selector: string;
  text: string;
}

/** An element that shows the label, and that `aria-labelledby` could therefore point to. */
export interface LabelHolder {
  tag: string;
  attributes: string;
  /** Its id, or a free one that it could be given. */
  id: string;
  hasId: boolean;
  /** What it would add to the name once the control has no `aria-label`. */
  name: string;
}

/** The facts from which a fix is worked out. */
export interface Markup {
  tag: string;
  /** The others, written out as in a start tag. */
  attributes: string;
  ariaLabel: string | null;
  ariaLabelledby: string | null;
  /** Set if `ariaLabelledby` is the value of `aria-labeledby`. */
  isMisspelt?: boolean;
  /** The name that the control would have without either attribute. */
  nativeName: string;
  holder?: LabelHolder;
}

/** What is read from the page only when a finding is shown, stored or exported. */
export interface Details {
  /** One CSS selector for each document or shadow root on the way to the control's frame, outermost first. */
  framePath: string[];
  /** The same from there to the control. */
  path: string[];
  snippet: string;
  labelSources: Source[];
  nameSources: Source[];
  markup: Markup;
  /** Absent where it was stored by a release that did not read it. */
  clues?: Clues;
}

/** By the id of their finding. */
export type DetailsById = Record<string, Details>;

/** A selector without what shifts when siblings come and go. */
export const shapeOfSelector = (selector: string): string => selector.replace(/:nth-child\(\d+\)|\.[\w-]+|\d+/g, '');

export function selectorOf({ framePath = [], path }: { framePath?: string[]; path: string[] }): string {
  return [...framePath, ...path].join(' >>> ');
}
