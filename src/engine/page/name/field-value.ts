import { attributeOf, matches, propertyOf } from '../dom/nodes';
import { isTextButton, placeholderOf } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import type { ElementNode } from './name-node';

// [node] https://github.com/chromium/chromium/blob/81d6dab00ee5a641c3a3e97b5b20bae3911a6e1e/third_party/blink/renderer/modules/accessibility/ax_node_object.cc

const VALUELESS_TYPES = /^(button|checkbox|file|hidden|image|radio|reset|submit|color)$/;
const HAS_OWN_VALUE = /^(textarea|progress|meter)$/;
const DEFAULT_VALUES: Record<string, string> = { submit: 'Submit', reset: 'Reset' };
const RANGE_ROLES = /^(slider|spinbutton|progressbar|scrollbar|meter)$/;

/** A "show password" button turns the field into a text field, so the type alone does not tell. */
function isSecret(input: HTMLInputElement): boolean {
  return input.type === 'password' || /password/.test(input.autocomplete);
}

/** The options that are chosen in a `<select>`, or in a list that is made of other elements. */
function chosenOptionsOf({ element, children }: ElementNode): Element[] {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions];
  return children.flatMap((child) =>
    child.element && attributeOf(child.element, 'aria-selected') === 'true' ? child.element : [],
  );
}

/** Each option is read once in a name, however often its list is. */
function textOfOptions(options: Element[], visited: Set<Node>): string {
  const unread = options.filter((option) => !visited.has(option));
  for (const option of unread) visited.add(option);
  return unread
    .map(
      (option) =>
        attributeOf(option, 'aria-label') || (option as HTMLOptionElement).label || propertyOf(option, 'textContent'),
    )
    .join(' ');
}

/**
 * Step 2C: the value that a field gives to a name it is embedded in. Nothing if the element is no field, or an empty one.
 * https://w3c.github.io/accname/#comp_embedded_control, `GetValueContributionToName` [node]
 */
export function embeddedValueOf(
  node: ElementNode,
  rendering: Rendering,
  visited: Set<Node>,
  readContent: () => string,
): string | undefined {
  const { element, tag, role, isShown, isRendered, isAriaHidden } = node;
  if (!role && !HAS_OWN_VALUE.test(tag)) return undefined;
  const input = element instanceof HTMLInputElement ? element : undefined;
  // Chromium gives a password as dots. We give nothing, since names are stored and exported.
  if (input && isSecret(input)) return undefined;

  // A range gives the value that ARIA states, else its own.
  if (RANGE_ROLES.test(role) && input?.type !== 'number') {
    const stated = attributeOf(element, 'aria-valuetext') ?? attributeOf(element, 'aria-valuenow');
    if (stated !== null) return stated;
  }
  if (tag === 'progress' && (!isRendered || matches(element, ':indeterminate'))) return undefined;

  // A text field gives its text.
  if (input) return VALUELESS_TYPES.test(input.type) ? undefined : input.value || undefined;
  if (HAS_OWN_VALUE.test(tag)) return String((element as HTMLMeterElement).value ?? '') || undefined;
  if (/^(text|search)box$/.test(role))
    return propertyOf(element as HTMLElement, isRendered ? 'innerText' : 'textContent');

  // A combo box or list box gives its chosen options.
  if (!/^(combo|list)box$/.test(role) || visited.has(element)) return undefined;
  const chosen = chosenOptionsOf(node);
  // Beyond the specification, a focusable combo box without options gives its content: `GetValueForControl` [node].
  if (chosen.length === 0) return role === 'combobox' && matches(element, '[tabindex]') ? readContent() : undefined;
  // What Chromium was seen to give for a list that is not shown.
  if (rendering.boxOf(element).hidesContent) return undefined;
  const isDropDown = tag === 'select' && role === 'combobox';
  return !isShown && (isAriaHidden || !isDropDown) ? '' : textOfOptions(chosen, visited);
}

export const buttonTextOf = (input: HTMLInputElement): string =>
  attributeOf(input, 'value') ?? DEFAULT_VALUES[input.type] ?? '';

/** What the browser draws in a field besides what is typed: options, a button's value or a placeholder. */
export function drawnTextOf(element: Element, includesHidden: boolean): string {
  if (element instanceof HTMLSelectElement) return [...element.options].map(({ label }) => label).join(' ');
  if (isTextButton(element)) return buttonTextOf(element);
  return includesHidden || !(element as HTMLInputElement).value ? placeholderOf(element) : '';
}
