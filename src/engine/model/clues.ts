import { hashOf } from './text';

/** The dialog or menu that a control is in. */
export interface Popup {
  kind: 'dialog' | 'menu';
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
  /** The heading that it stands under. */
  heading?: string;
  landmark?: string;
  popup?: Popup;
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
