import type { Outcome } from '../../engine/model/finding';

/** One box of "Highlight all". */
export interface NumberedBox {
  id: string;
  number: number;
  outcome: Outcome;
}
