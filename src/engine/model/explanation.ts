import type { TextPair } from './finding';
import type { Fix } from './fix';

/** `ignored` is label text that the name need not hold: words in brackets, and icons. */
export type WordState = 'matched' | 'missing' | 'moved' | 'between' | 'ignored';

/** A stretch of the original text. Separators and the name's other words have no state. */
export interface DiffPiece {
  text: string;
  state?: WordState;
}

export type Diff = TextPair<DiffPiece[]>;

export interface Cause {
  kind:
    | 'partOfCard'
    | 'accent'
    | 'insideWord'
    | 'wordBreaks'
    | 'noSharedWord'
    | 'missingWords'
    | 'order'
    | 'wordsBetween';
  /** The stretches of text that the cause is about. */
  words: string[];
}

export interface Explanation {
  diff: Diff;
  cause?: Cause;
  fix?: Fix;
}
