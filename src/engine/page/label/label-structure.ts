import type { LabelLayout } from '../../model/finding';
import { tagOf } from '../dom/nodes';
import type { Rendering } from '../visibility/rendering';
import { startsBlock, type VisibleText } from './visible-text';

/** What tells a card, small print or a shortcut hint from a plain label. Only a failure's cause needs it. */
export function structureOf({ pieces }: VisibleText, rendering: Rendering): Pick<LabelLayout, 'blocks' | 'keys'> {
  if (pieces.length < 2) return {};
  const blocks = pieces
    .slice(1)
    .filter(({ crossed }) => crossed.some((element) => tagOf(element) === 'small' || startsBlock(element, rendering)))
    .map(({ start }) => start);
  const keys = pieces
    .filter(({ parent }) => rendering.tree.closest(parent, 'kbd'))
    .map(({ start, end }) => ({ start, end }));
  return { ...(blocks.length > 0 && { blocks }), ...(keys.length > 0 && { keys }) };
}
