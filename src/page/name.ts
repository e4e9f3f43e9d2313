import type { NameMechanism } from '../model/finding';
import { collapseSpaces } from './dom';
import type { Layout } from './layout';
import { LOST_BREAK } from './name-spacing';
import { ariaLabelOf, NameWalk } from './text-alternative';

export interface Name {
  text: string;
  mechanism: NameMechanism;
  /** With every break between words that the page shows, if Chromium loses one. Other browsers do not. */
  apart?: string;
}

/** The name as Chromium has it. */
export function nameFrom(found: string, mechanism: NameMechanism): Name {
  const apart = collapseSpaces(found).trim();
  const text = found.includes(LOST_BREAK) ? collapseSpaces(found.replaceAll(LOST_BREAK, '')).trim() : apart;
  return text === apart ? { text, mechanism } : { text, mechanism, apart };
}

/** The name that `aria-labelledby`, or else `aria-label`, gives. */
export function ariaNameOf(
  control: Element,
  tag: string,
  references: readonly Element[],
  layout: Layout,
): Name | undefined {
  const referenced = references.length > 0 && new NameWalk(control, layout).ofSources(references).trim();
  if (referenced) return nameFrom(referenced, 'aria-labelledby');
  const label = ariaLabelOf(control, tag);
  return label ? { text: collapseSpaces(label).trim(), mechanism: 'aria-label' } : undefined;
}
