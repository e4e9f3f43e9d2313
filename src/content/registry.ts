import { isConnected } from '../page/dom';

/** Part of every id, so that an id from before a navigation finds nothing. */
export const DOCUMENT_KEY = Math.random().toString(36).slice(2, 7);

const ids = new WeakMap<Element, string>();
const elements = new Map<string, WeakRef<Element>>();
let prefix = '';
let count = 0;

/** Only the background knows a frame's id. */
export function setFrameId(frameId: number): void {
  prefix = `${frameId}.${DOCUMENT_KEY}.`;
}

export function idOf(element: Element): string {
  let id = ids.get(element);
  if (id === undefined) {
    id = prefix + count++;
    ids.set(element, id);
    elements.set(id, new WeakRef(element));
  }
  return id;
}

/** The element behind a finding's id, while it is in the page. An advisory's id is its control's and a colon. */
export function elementOf(id: string): Element | undefined {
  const element = elements.get(id.split(':', 1)[0] ?? '')?.deref();
  return element && isConnected(element) ? element : undefined;
}

export function forgetCollected(): void {
  for (const [id, reference] of elements) if (!reference.deref()) elements.delete(id);
}
