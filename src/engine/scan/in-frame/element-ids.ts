import { isConnected } from '../../page/dom/nodes';

/** Part of every id, so that an id from before a navigation finds nothing. */
const DOCUMENT_KEY = Math.random().toString(36).slice(2, 7);

const numbers = new WeakMap<Element, number>();
const elements = new Map<number, WeakRef<Element>>();
let prefix = '';
let count = 0;

/** Only the background knows a frame's id. */
export function setFrameId(frameId: number): void {
  prefix = `${frameId}.${DOCUMENT_KEY}.`;
}

export function idOf(element: Element): string {
  let number = numbers.get(element);
  if (number === undefined) {
    number = count++;
    numbers.set(element, number);
    elements.set(number, new WeakRef(element));
  }
  return prefix + number;
}

/** The element behind a finding's id, while it is in the page. An advisory's id is its control's and a colon. */
export function elementOf(id: string): Element | undefined {
  const element = id.startsWith(prefix)
    ? elements.get(Number.parseInt(id.slice(prefix.length), 10))?.deref()
    : undefined;
  return element && isConnected(element) ? element : undefined;
}

export function forgetCollected(): void {
  for (const [number, reference] of elements) if (!reference.deref()) elements.delete(number);
}
