import { state } from './document';

/**
 * Leaves the element where DevTools can evaluate it: in this world in Chromium, and in the top frame's page world in
 * Firefox, which a cross-origin frame cannot reach. False if it is gone.
 */
export function stageForInspector(id: string, key: string): boolean {
  const element = state.ids.elementOf(id);
  let outermost: Window & { wrappedJSObject?: object } = window;
  while (outermost.frameElement) outermost = outermost.parent;
  const pageWorld = outermost.wrappedJSObject;
  if (element && (!pageWorld || outermost === window.top)) Reflect.set(pageWorld ?? globalThis, key, element);
  return element !== undefined;
}
