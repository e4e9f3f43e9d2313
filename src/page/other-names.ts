import type { NameMechanism } from '../model/finding';
import { attributeOf, tagOf } from './dom';
import type { Layout } from './layout';
import { tidy, walkFor, type Name } from './name';
import { contentTextOf, hostLanguageTextOf, textOfSources } from './text-alternative';

// The names that a control would have with other markup. A scan needs none of them.

const NAMED_BY_AUTHOR_ONLY = /^(combobox|listbox|textbox|searchbox|slider|spinbutton)$/;

/** What `source` would add to the name if `aria-labelledby` pointed to it and the control had no `aria-label`. */
export function nameFromReference(source: Element, control: Element, layout: Layout): string {
  return tidy(textOfSources([source], { ...walkFor(control, layout, true), ignoresOwnAriaLabel: true }));
}

/** The name that a control has without `aria-labelledby` and `aria-label`. */
export function nativeNameOf(control: Element, role: string, layout: Layout): Name {
  const walk = walkFor(control, layout, false);
  walk.open.add(control);
  const hasLabels = layout.tree.labelsOf(control).length > 0;
  const sources: [NameMechanism, () => string | null | undefined][] = [
    [hasLabels ? 'label' : 'content', () => hostLanguageTextOf(control, tagOf(control), walk)],
    ['content', () => (NAMED_BY_AUTHOR_ONLY.test(role) ? '' : contentTextOf(control, walk))],
    ['title', () => attributeOf(control, 'title')],
    ['placeholder', () => attributeOf(control, 'placeholder') ?? attributeOf(control, 'aria-placeholder')],
  ];
  for (const [mechanism, read] of sources) {
    const text = tidy(read());
    if (text) return { text, mechanism };
  }
  return { text: '', mechanism: 'none' };
}
