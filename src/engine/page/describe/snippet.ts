import { withoutSecrets } from '../../model/secrets';
import { shorten } from '../../model/text';
import type { FlatTree } from '../dom/flat-tree';
import { childNodesOf, collapseSpaces, isElement, isText, propertyOf, tagOf } from '../dom/nodes';
import { authorRoleOf, isTextButton, VALUE_ROLES } from '../dom/roles';

const LONGEST_SNIPPET = 600;
const LONGEST_ATTRIBUTE = 160;
/** Any other attribute may carry a field's value or a secret: `value`, `data-*`, `aria-valuenow`, handlers. */
const SAFE_ATTRIBUTE =
  /^(id|class|role|type|name|for|title|alt|lang|dir|placeholder|tabindex|hidden|slot|aria-(?!value).*)$/;
const URL_ATTRIBUTE = /^(href|src)$/;
const VOID_TAGS = /^(area|br|col|embed|hr|img|input|source|track|wbr)$/;
const OPAQUE_TAGS = /^(textarea|select|output|script|style|svg)$/;

const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function writtenAttribute(element: Element, { name, value }: Attr): string {
  const isUrl = URL_ATTRIBUTE.test(name);
  const isButtonText = name === 'value' && isTextButton(element);
  if (!isUrl && !isButtonText && !SAFE_ATTRIBUTE.test(name)) return '';
  return ` ${name}="${escapeText(shorten(isUrl ? withoutSecrets(value) : value, LONGEST_ATTRIBUTE)).replaceAll('"', '&quot;')}"`;
}

function startTagOf(element: Element): string {
  return `<${tagOf(element)}${[...propertyOf(element, 'attributes')].map((attribute) => writtenAttribute(element, attribute)).join('')}>`;
}

/** An element's attributes as a snippet has them, other than those named. An ellipsis stands for any that are withheld. */
export function attributesBesides(element: Element, names: string[]): string {
  const others = [...propertyOf(element, 'attributes')].filter(({ name }) => !names.includes(name));
  const written = others.map((attribute) => writtenAttribute(element, attribute));
  return written.join('') + (written.includes('') ? ' …' : '');
}

function holdsValue(element: Element, tree: FlatTree): boolean {
  const role = authorRoleOf(element, tree) ?? '';
  return VALUE_ROLES.has(role) || role === 'searchbox' || propertyOf(element as HTMLElement, 'isContentEditable');
}

function markupOf(element: Element, room: number, tree: FlatTree): string {
  const tag = tagOf(element);
  let markup = startTagOf(element);
  if (VOID_TAGS.test(tag)) return markup;
  const children = childNodesOf(element);
  if (OPAQUE_TAGS.test(tag) || holdsValue(element, tree)) return `${markup}${children.length > 0 ? '…' : ''}</${tag}>`;
  for (const child of children) {
    if (markup.length >= room) return `${markup}…</${tag}>`;
    if (isElement(child)) markup += markupOf(child, room - markup.length, tree);
    else if (isText(child)) markup += escapeText(shorten(collapseSpaces(child.data), room - markup.length));
  }
  return `${markup}</${tag}>`;
}

/** A control's markup, shortened, and without anything that a person typed or chose. */
export function snippetOf(element: Element, tree: FlatTree): string {
  return markupOf(element, LONGEST_SNIPPET, tree);
}
