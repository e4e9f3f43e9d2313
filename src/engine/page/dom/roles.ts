import type { FlatTree } from './flat-tree';
import { attributeOf, closest, tagOf } from './nodes';

/** An element that a person can operate. */
export interface Control {
  element: Element;
  tag: string;
  role: string;
  /** What `aria-labelledby` points to. */
  references: readonly Element[];
}

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const CONTROL_ROLES = setOf(
  'button link checkbox radio switch searchbox tab menuitem menuitemcheckbox menuitemradio option treeitem gridcell',
);

/** Roles whose text is a value, not a label. */
export const VALUE_ROLES = setOf('combobox listbox textbox slider spinbutton');

export const HEADING = 'h1,h2,h3,h4,h5,h6,[role=heading]';

const CONTAINER_ROLES =
  setOf(`alert alertdialog application article banner blockquote complementary contentinfo dialog document feed figure
  form grid group image img log main marquee menu menubar navigation note radiogroup search status table tablist tabpanel
  timer toolbar tree treegrid`);
const CONTAINER_TAGS = /^(article|aside|blockquote|dialog|fieldset|figure|form|main|nav|output|rt|search)$/;

const OTHER_ROLES =
  setOf(`caption cell code columnheader comment definition deletion directory emphasis generic heading insertion list
  listitem mark math meter none paragraph presentation progressbar region row rowgroup rowheader scrollbar sectionfooter
  sectionheader separator strong subscript suggestion superscript term time tooltip`);

/** Except under `aria-labelledby`, a container adds its own name to an ancestor's, but not its content. */
export const isContainer = (tag: string, role: string): boolean =>
  role ? CONTAINER_ROLES.has(role) || role === 'listbox' : CONTAINER_TAGS.test(tag);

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
  CONTROL_ROLES.has(role) ||
  VALUE_ROLES.has(role) ||
  CONTAINER_ROLES.has(role) ||
  OTHER_ROLES.has(role) ||
  /^(doc|graphics)-[a-z]+$/.test(role);

function firstKnownRole(tokens: string | null | undefined): string | undefined {
  if (!tokens) return undefined;
  return isKnownRole(tokens) ? tokens : tokens.toLowerCase().split(/\s+/).find(isKnownRole);
}

/** The role that the author gave, by attribute or else through `ElementInternals`. */
export function authorRoleOf(element: Element, tree: FlatTree, tag = tagOf(element)): string | undefined {
  return firstKnownRole(attributeOf(element, 'role')) ?? firstKnownRole(tree.internalsOf(element, tag)?.role);
}

/** An input that shows its value as its label. */
export const isTextButton = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement && /^(submit|reset|button)$/.test(element.type);

/** Whether a `<label>` can be tied to it. A custom element can if it takes part in forms. */
export const isLabelable = (tag: string): boolean =>
  /^(button|input|select|textarea|meter|output|progress)$|-/.test(tag);

const TAKES_PLACEHOLDER = /^(text|search|url|tel|email|password|number)$/;

/** The `placeholder` attribute, on the fields where it has an effect. */
export function placeholderOf(element: Element): string {
  const takesOne =
    element instanceof HTMLInputElement ? TAKES_PLACEHOLDER.test(element.type) : element instanceof HTMLTextAreaElement;
  return takesOne ? (element as HTMLInputElement).placeholder : '';
}

export const isListBox = (select: HTMLSelectElement): boolean => select.multiple || select.size > 1;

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
      const { type, list } = element as HTMLInputElement;
      if (list && type !== 'range' && type !== 'color') return 'combobox';
      return type === 'hidden' ? undefined : (INPUT_ROLES[type] ?? 'textbox');
    }
    default:
      return undefined;
  }
}

/** The role of an element that its container makes a control. */
function contextualRoleOf(element: Element, tree: FlatTree, tag: string): string | undefined {
  if (tag === 'td') {
    const table = closest(element, 'table');
    return table && /^(tree)?grid$/.test(authorRoleOf(table, tree) ?? '') ? 'gridcell' : undefined;
  }
  return tag === 'option' && closest(element, 'select') ? 'option' : undefined;
}

/** The drop-down `<select>` that an option belongs to. It stands for the option, which has no box while the list is closed. */
export function dropDownOf(element: Element, tag = tagOf(element)): Element | undefined {
  const select = tag === 'option' && closest(element, 'select');
  return select && !isListBox(select as HTMLSelectElement) ? select : undefined;
}

/** The element's role if it is a control, or nothing. */
export function controlRoleOf(element: Element, tree: FlatTree, tag = tagOf(element)): string | undefined {
  const authorRole = authorRoleOf(element, tree, tag);
  const nativeRole = nativeControlRoleOf(element, tag);
  // Browsers ignore a presentational role on what can take focus.
  if (nativeRole)
    return !authorRole || authorRole === 'none' || authorRole === 'presentation' ? nativeRole : authorRole;
  if (authorRole) return CONTROL_ROLES.has(authorRole) ? authorRole : undefined;
  return contextualRoleOf(element, tree, tag);
}
