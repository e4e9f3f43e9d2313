import { attributeOf, propertyOf, queryAll, tagOf } from './dom';

const VALUELESS_TYPES = /^(button|checkbox|file|hidden|image|radio|reset|submit|color)$/;
const HAS_OWN_VALUE = /^(textarea|progress|meter)$/;
const RANGE_ROLES = /^(slider|spinbutton|progressbar|scrollbar|meter)$/;

/** A "show password" button turns the field into a text field, so the type alone does not tell. */
function isSecret(input: HTMLInputElement): boolean {
  return input.type === 'password' || /password/.test(input.autocomplete);
}

/** The value that a field gives to a name it is embedded in, or nothing if the element is no field. */
export function embeddedValueOf(element: Element, role: string): string | undefined {
  const tag = tagOf(element);
  if (!role && !HAS_OWN_VALUE.test(tag)) return undefined;
  const input = element instanceof HTMLInputElement ? element : undefined;
  if (input && isSecret(input)) return '';
  if (RANGE_ROLES.test(role) && input?.type !== 'number') {
    const stated = attributeOf(element, 'aria-valuetext') ?? attributeOf(element, 'aria-valuenow');
    if (stated !== null) return stated;
  }
  if (input) return VALUELESS_TYPES.test(input.type) ? undefined : input.value;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(' ');
  if (HAS_OWN_VALUE.test(tag)) return String((element as HTMLMeterElement).value ?? '');
  if (role === 'listbox') {
    const chosen = [...queryAll(element, '[aria-selected=true]')];
    return chosen.map((option) => propertyOf(option, 'textContent')).join(' ') || undefined;
  }
  return /^(text|search)box$/.test(role) ? propertyOf(element as HTMLElement, 'innerText') : undefined;
}
