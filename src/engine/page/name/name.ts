import type { NameMechanism } from '../../model/finding';
import { ariaLabelOf } from '../dom/aria-naming';
import { checkVisibility, collapseSpaces, isText, matches } from '../dom/nodes';
import type { Control } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import { LOST_BREAK } from './spacing';
import { NameWalk } from './text-alternative';

export interface Name {
  text: string;
  mechanism: NameMechanism;
  /** Only if Chromium loses a break between words that the page shows: the text with that break. */
  apart?: string;
}

/** The texts of which a label need stand in only one. */
export const formsOf = ({ text, apart }: Name): string[] => (apart ? [text, apart] : [text]);

/** The name as Chromium has it. */
export function nameFrom(found: string, mechanism: NameMechanism): Name {
  const apart = collapseSpaces(found).trim();
  const text = found.includes(LOST_BREAK) ? collapseSpaces(found.replaceAll(LOST_BREAK, '')).trim() : apart;
  return text === apart ? { text, mechanism } : { text, mechanism, apart };
}

/** Elements that add nothing of their own to a name. */
const MERE_HOLDER = ':is(span,div,p,label,legend,td,th,h1,h2,h3,h4,h5,h6):not([role],[aria-label],[aria-owns])';

/** The text of a target that shows one text and nothing else. Most do, and need no tree. */
function loneTextOf(target: Element, rendering: Rendering): string {
  const { tree } = rendering;
  const children = tree.childrenOf(target);
  const child = children[0] as Node;
  const box = rendering.boxOf(target);
  const isLone =
    children.length === 1 &&
    isText(child) &&
    matches(target, MERE_HOLDER) &&
    !tree.closest(target, '[inert]') &&
    checkVisibility(target) &&
    !box.hidesContent &&
    !box.generated.some(Boolean);
  return isLone ? collapseSpaces(child.data).trim() : '';
}

/** The name that `aria-labelledby` (step 2B) or else `aria-label` (step 2D) gives: https://w3c.github.io/accname/#comp_computation */
export function ariaNameOf({ element: control, tag, references }: Control, rendering: Rendering): Name | undefined {
  if (references.length > 0) {
    const texts = references.map((target) => loneTextOf(target, rendering));
    const text = texts.includes('')
      ? new NameWalk(control, rendering).ofReferences(references).trim()
      : texts.join(' ');
    if (text) return nameFrom(text, 'aria-labelledby');
  }
  const label = ariaLabelOf(control, rendering.tree, tag);
  return label ? { text: collapseSpaces(label).trim(), mechanism: 'aria-label' } : undefined;
}
