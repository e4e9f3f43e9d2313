import { attributeOf, matches, propertyOf } from '../dom/nodes';
import { isTextButton } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import type { ElementNode } from './name-tree';

const VALUELESS_TYPES = /^(button|checkbox|file|hidden|image|radio|reset|submit|color)$/;
const HAS_OWN_VALUE = /^(textarea|progress|meter)$/;
const DEFAULT_VALUES: Record<string, string> = { submit: 'Submit', reset: 'Reset' };
const RANGE_ROLES = /^(slider|spinbutton|progressbar|scrollbar|meter)$/;

/** A "show password" button turns the field into a text field, so the type alone does not tell. */
function isSecret(input: HTMLInputElement): boolean {
  return input.type === 'password' || /password/.test(input.autocomplete);
}

/** The value that a field gives to a name it is embedded in, or nothing if the element is no field or an empty one. */
export function embeddedValueOf(
  { element, tag, role, children, isShown, isRendered, isAriaHidden }: ElementNode,
  rendering: Rendering,
  visited: Set<Node>,
  readContent: () => string,
): string | undefined {
  if (!role && !HAS_OWN_VALUE.test(tag)) return undefined;
  const input = element instanceof HTMLInputElement ? element : undefined;
  if (input && isSecret(input)) return undefined;
  if (RANGE_ROLES.test(role) && input?.type !== 'number') {
    const stated = attributeOf(element, 'aria-valuetext') ?? attributeOf(element, 'aria-valuenow');
    if (stated !== null) return stated;
  }
  if (input) return VALUELESS_TYPES.test(input.type) ? undefined : input.value || undefined;
  if (tag === 'progress' && (!isRendered || matches(element, ':indeterminate'))) return undefined;
  if (HAS_OWN_VALUE.test(tag)) return String((element as HTMLMeterElement).value ?? '') || undefined;
  if (/^(text|search)box$/.test(role))
    return propertyOf(element as HTMLElement, isRendered ? 'innerText' : 'textContent');
  if (!/^(combo|list)box$/.test(role) || visited.has(element)) return undefined;
  const chosen =
    element instanceof HTMLSelectElement
      ? [...element.selectedOptions]
      : children.flatMap((child) =>
          child.element && attributeOf(child.element, 'aria-selected') === 'true' ? child.element : [],
        );
  if (chosen.length === 0) return role === 'combobox' && matches(element, '[tabindex]') ? readContent() : undefined;
  const isDropDown = tag === 'select' && role === 'combobox';
  if (rendering.boxOf(element).hidesContent) return undefined;
  if (!isShown && (isAriaHidden || !isDropDown)) return '';
  const unread = chosen.filter((option) => !visited.has(option));
  for (const option of unread) visited.add(option);
  return unread
    .map(
      (option) =>
        attributeOf(option, 'aria-label') || (option as HTMLOptionElement).label || propertyOf(option, 'textContent'),
    )
    .join(' ');
}

export const buttonTextOf = (input: HTMLInputElement): string =>
  attributeOf(input, 'value') ?? DEFAULT_VALUES[input.type] ?? '';

/** What the browser draws in a field besides what is typed: options, a button's value or a placeholder. */
export function drawnTextOf(element: Element, includesHidden: boolean): string {
  if (element instanceof HTMLSelectElement) return [...element.options].map(({ label }) => label).join(' ');
  if (isTextButton(element)) return buttonTextOf(element);
  return ((includesHidden || !(element as HTMLInputElement).value) && attributeOf(element, 'placeholder')) || '';
}
