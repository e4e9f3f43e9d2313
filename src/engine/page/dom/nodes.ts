// A form's fields shadow its properties (<input name="firstChild">), even in the content script's own world.
// So whatever is asked of an arbitrary element goes through the prototype.

function method<Owner, Args extends unknown[], Result>(
  _prototype: Owner,
  implementation: (...args: Args) => Result,
): (owner: Owner, ...args: Args) => Result {
  return Function.prototype.call.bind(implementation);
}

function getter<Owner extends object, Key extends keyof Owner>(
  prototype: Owner,
  key: Key,
): (owner: Owner) => Owner[Key] {
  return method(prototype, Object.getOwnPropertyDescriptor(prototype, key)?.get as () => Owner[Key]);
}

const node = Node.prototype;
const element = Element.prototype;

export const nodeTypeOf = getter(node, 'nodeType');
export const parentNodeOf = getter(node, 'parentNode');
export const parentElementOf = getter(node, 'parentElement');
export const firstChildOf = getter(node, 'firstChild');
export const nextSiblingOf = getter(node, 'nextSibling');
export const isConnected = getter(node, 'isConnected');
export const tagOf = getter(element, 'localName');
const namespaceOf = getter(element, 'namespaceURI');
export const attributeOf = method(element, element.getAttribute);
export const matches: (owner: Element, selector: string) => boolean = method(element, element.matches);
export const closest: (owner: Element, selector: string) => Element | null = method(element, element.closest);
export const rectOf = method(element, element.getBoundingClientRect);
export const checkVisibility = method(element, element.checkVisibility);
export const rootOf = method(node, node.getRootNode) as (owner: Node) => Root;

export type Root = Document | ShadowRoot;

export const isElement = (candidate: Node): candidate is Element => nodeTypeOf(candidate) === 1;
export function isText(candidate: Node): candidate is Text {
  const type = nodeTypeOf(candidate);
  return type === 3 || type === 4;
}

export const isSvg = (candidate: Element): boolean => namespaceOf(candidate) === 'http://www.w3.org/2000/svg';

/** Reads any other property through the prototype. It is slower than the accessors above. */
export function propertyOf<Owner extends Node, Key extends keyof Owner>(owner: Owner, key: Key): Owner[Key] {
  return Reflect.get(Object.getPrototypeOf(owner), key, owner);
}

export function queryAll(parent: Root | Element, selector: string): NodeListOf<Element> {
  return propertyOf(parent, 'querySelectorAll').call(parent, selector);
}

/** Part of a list, or all of it. `item` is faster than an index or an iterator. */
export function elementsIn(list: NodeListOf<Element>, start = 0, count = Infinity): Element[] {
  const elements: Element[] = [];
  for (let index = start, end = Math.min(list.length, start + count); index < end; index++)
    elements.push(list.item(index));
  return elements;
}

export const idsIn = (owner: Element, attribute: string): string[] =>
  attributeOf(owner, attribute)?.match(/[^ \t\n\f\r]+/g) ?? [];

/** The attribute that lists an element's `aria-labelledby` targets. Chromium also takes the misspelling, if it stands alone. */
export function referenceAttributeOf(owner: Element): string | undefined {
  if (attributeOf(owner, 'aria-labelledby') !== null) return 'aria-labelledby';
  return attributeOf(owner, 'aria-labeledby') === null ? undefined : 'aria-labeledby';
}

/** The elements whose ids an attribute lists. */
export function targetsOf(owner: Element, attribute: string): Element[] {
  return idsIn(owner, attribute)
    .map((id) => rootOf(owner).getElementById(id))
    .filter((target) => target !== null);
}

export function childNodesOf(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = firstChildOf(parent); child; child = nextSiblingOf(child)) children.push(child);
  return children;
}

/** U+FEFF is white space to JavaScript, but invisible on screen. */
export const collapseSpaces = (text: string): string =>
  /[^\S ]|  /.test(text) ? text.replace(/[^\S\uFEFF]+/g, ' ') : text;
