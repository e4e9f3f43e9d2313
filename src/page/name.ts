import type { NameMechanism } from '../model/finding';
import { collapseSpaces } from './dom';
import type { Layout } from './layout';
import { ariaLabelOf, NameWalk } from './text-alternative';

export interface Name {
  text: string;
  mechanism: NameMechanism;
}

export const tidy = (text: string | null | undefined): string => (text ? collapseSpaces(text).trim() : '');

/** The name that `aria-labelledby`, or else `aria-label`, gives. */
export function ariaNameOf(
  control: Element,
  tag: string,
  references: readonly Element[],
  layout: Layout,
): Name | undefined {
  const referenced = references.length > 0 && tidy(new NameWalk(control, layout).ofSources(references));
  if (referenced) return { text: referenced, mechanism: 'aria-labelledby' };
  const text = tidy(ariaLabelOf(control, tag));
  return text ? { text, mechanism: 'aria-label' } : undefined;
}
