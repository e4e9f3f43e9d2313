import type { NameMechanism } from '../../model/finding';
import { attributeOf, tagOf } from '../dom/nodes';
import { placeholderOf, type Control } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import { ariaNameOf, nameFrom, type Name } from './name';
import { NameWalk } from './text-alternative';

// The names that a control would have with other markup, for advisories and fixes.

const NAMED_BY_AUTHOR_ONLY = /^(combobox|listbox|textbox|searchbox|slider|spinbutton)$/;

/** What `source` would add to the name if `aria-labelledby` pointed to it and the control had no `aria-label`. */
export function nameFromReference(source: Element, control: Element, rendering: Rendering): string {
  return nameFrom(new NameWalk(control, rendering, true).ofReferences([source]), 'aria-labelledby').text;
}

/** The name that a control has without `aria-labelledby` and `aria-label`: steps 2E, 2F and 2I of text-alternative.ts. */
export function nativeNameOf({ element: control, role }: Control, rendering: Rendering): Name {
  const walk = new NameWalk(control, rendering, true);
  const ariaPlaceholder =
    /^(text|search)box$/.test(role) || control instanceof HTMLInputElement
      ? attributeOf(control, 'aria-placeholder')
      : null;
  // Once a control has a <label>, Chromium looks no further, even if that is empty or not displayed.
  const sources: [NameMechanism, () => string | null | undefined][] =
    rendering.tree.labelsOf(control).length > 0
      ? [['label', () => walk.ofOwnLabels(control)]]
      : [
          ['content', () => walk.ofMarkup(control, tagOf(control))],
          ['content', () => (NAMED_BY_AUTHOR_ONLY.test(role) ? '' : walk.ofContent())],
          ['title', () => attributeOf(control, 'title')],
          ['placeholder', () => placeholderOf(control) || ariaPlaceholder],
        ];
  for (const [mechanism, read] of sources) {
    const name = nameFrom(read() ?? '', mechanism);
    if (name.text) return name;
  }
  return { text: '', mechanism: 'none' };
}

/** The name that a control has, however it is given. */
export const accessibleNameOf = (control: Control, rendering: Rendering): Name =>
  ariaNameOf(control, rendering) ?? nativeNameOf(control, rendering);
