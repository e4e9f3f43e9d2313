import { attributeOf, closest, tagOf } from './dom';
import { readInternals } from './internals';
import { isCustomTag } from './shadow-roots';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const CONTROL_ROLES = setOf(
  'button link checkbox radio switch searchbox tab menuitem menuitemcheckbox menuitemradio option treeitem gridcell',
);

/** Roles whose text is a value, not a label. */
export const VALUE_ROLES = setOf('combobox listbox textbox slider spinbutton');

const OTHER_ROLES =
  setOf(`alert alertdialog application article banner blockquote caption cell code columnheader comment
  complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic grid group
  heading image img insertion list listitem log main mark marquee math menu menubar meter navigation none note paragraph
  presentation progressbar radiogroup region row rowgroup rowheader scrollbar search sectionfooter sectionheader separator
  status strong subscript suggestion superscript table tablist tabpanel term time timer toolbar tooltip tree treegrid`);

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  checkbox: 'checkbox',
  color: 'button',
  file: 'button',
  image: 'button',
  number: 'spinbutton',
  radio: 'radio',
  range: 'slider',
  reset: 'button',
  search: 'searchbox',
  submit: 'button',
};

const isKnownRole = (role: string): boolean =>
  CONTROL_ROLES.has(role) || VALUE_ROLES.has(role) || OTHER_ROLES.has(role) || /^(doc|graphics)-[a-z]+$/.test(role);

function firstKnownRole(tokens: string | null | undefined): string | undefined {
  if (!tokens) return undefined;
  return isKnownRole(tokens) ? tokens : tokens.toLowerCase().split(/\s+/).find(isKnownRole);
}

/** The role that the author gave, by attribute or else through `ElementInternals`. */
export function authorRoleOf(element: Element, tag = tagOf(element)): string | undefined {
  return (
    firstKnownRole(attributeOf(element, 'role')) ??
    (isCustomTag(tag) ? firstKnownRole(readInternals(element)?.role) : undefined)
  );
}

const isListBox = (select: HTMLSelectElement): boolean => select.multiple || select.size > 1;

/** The role of an element that is a control whatever its `role` says. */
export function nativeControlRoleOf(element: Element, tag: string): string | undefined {
  switch (tag) {
    case 'button':
    case 'summary':
      return 'button';
    case 'a':
      return (attributeOf(element, 'href') ?? attributeOf(element, 'xlink:href')) === null ? undefined : 'link';
    case 'select':
      return isListBox(element as HTMLSelectElement) ? 'listbox' : 'combobox';
    case 'textarea':
      return 'textbox';
    case 'input': {
      const { type } = element as HTMLInputElement;
      return type === 'hidden' ? undefined : (INPUT_ROLES[type] ?? 'textbox');
    }
    default:
      return undefined;
  }
}

/** The role of an element that its container makes a control. */
function contextualRoleOf(element: Element, tag: string): string | undefined {
  if (tag === 'td') {
    const table = closest(element, 'table');
    return table && /^(tree)?grid$/.test(authorRoleOf(table) ?? '') ? 'gridcell' : undefined;
  }
  const select = tag === 'option' && closest(element, 'select');
  return select && isListBox(select as HTMLSelectElement) ? 'option' : undefined;
}

/** The element's role if it is a control, or nothing. */
export function controlRoleOf(element: Element, tag = tagOf(element)): string | undefined {
  const authorRole = authorRoleOf(element, tag);
  const nativeRole = nativeControlRoleOf(element, tag);
  // Browsers ignore a presentational role on what can take focus.
  if (nativeRole)
    return !authorRole || authorRole === 'none' || authorRole === 'presentation' ? nativeRole : authorRole;
  if (authorRole) return CONTROL_ROLES.has(authorRole) ? authorRole : undefined;
  return contextualRoleOf(element, tag);
}
