import { digestOf, withoutCounts } from '../../model/clues';
import { collapseSpaces, matches, parentElementOf, propertyOf, queryAll, rootOf } from '../dom/nodes';
import { HEADING } from '../dom/roles';

/** A `<legend>` heads its fields. */
const TITLE = `${HEADING},legend`;
/** A heading outside one of these says nothing about what is in it. */
const OWN_OUTLINE =
  'header,nav,footer,aside,dialog,[role=banner],[role=navigation],[role=contentinfo],[role=complementary],[role$=dialog],[role=menu]';

export const wordingOf = (element: Element): string => collapseSpaces(propertyOf(element, 'textContent')).trim();

const keyOf = (heading: Element): string => digestOf(withoutCounts(wordingOf(heading)));

/** Every heading of the document, as `Clues` have it. */
export const allHeadings = (): string[] => [...new Set([...queryAll(document, TITLE)].map(keyOf))];

/** The heading that an element is, or only wraps. One inside a block with other content heads that block alone. */
function headingOf(element: Element): Element | undefined {
  if (matches(element, TITLE)) return element;
  if (matches(element, 'header,hgroup')) return queryAll(element, HEADING)[0];
  const only = propertyOf(element, 'firstElementChild');
  return only && only === propertyOf(element, 'lastElementChild') ? headingOf(only) : undefined;
}

/** Finds the heading that an element stands under. It remembers its way, so that many cost little more than one. */
export class Headings {
  readonly #above = new Map<Element, string | undefined>();

  above(element: Element): string | undefined {
    const root = rootOf(element);
    if (root instanceof ShadowRoot) return this.above(root.host);
    const passed: Element[] = [];
    let found: string | undefined;
    for (let step: Element | null = element; step;) {
      if (this.#above.has(step)) {
        found = this.#above.get(step);
        break;
      }
      passed.push(step);
      const previous: Element | null = propertyOf(step, 'previousElementSibling');
      const heading = previous && headingOf(previous);
      found = heading ? keyOf(heading) : undefined;
      step = previous ?? parentElementOf(step);
      if (found || (step && !previous && matches(step, OWN_OUTLINE))) break;
    }
    for (const step of passed) this.#above.set(step, found);
    return found;
  }
}
