import { hashOf } from './text';

/** What had to be opened for a control to show: its dialog, menu or tab panel. */
export interface Container {
  kind: 'dialog' | 'menu' | 'tab';
  /** Empty if it has none. */
  name: string;
  /** From its title, its name or its id. */
  key?: string;
}

/**
 * What tells a control from others with the same label and name. It is stored, so the page's texts and addresses are in it
 * only as digests.
 */
export interface Clues {
  /** A unique id that is made of words, and so was chosen by a person. */
  id?: string;
  /** Any other id. It may be another after the next load. */
  serial?: string;
  /** A field's `name`. */
  field?: string;
  /** Where a link leads, without its query. */
  target?: string;
  query?: string;
  /** The first texts of the list item, row or card that it is in. */
  item?: string[];
  /** Without an item, the first texts right beside it. */
  beside?: string[];
  /** The heading that it stands under. */
  heading?: string;
  landmark?: string;
  popup?: Container;
  tab?: Container;
  /** The path of its document, if that is in a frame. */
  frame?: string;
  /** Whether it is pressed, expanded, checked or selected. */
  toggle?: string;
}

export const digestOf = (text: string): string => hashOf(text).toString(36);

/** "Basket (2)", "Basket 3" and "Basket" all give "Basket". */
export const withoutCounts = (text: string): string =>
  /\d/.test(text)
    ? text
        .replace(/[(（]?\d[\d.,]*\+?[)）]?/g, ' ')
        .replace(/ +/g, ' ')
        .trim()
    : text;
