import browser from 'webextension-polyfill';
import { SHADOW_ROOT_EVENTS } from '../../messages/watch';

/** Runs in the page's own world, so it can use nothing around it. */
function announceShadowRoots({ attached, ended }: typeof SHADOW_ROOT_EVENTS): void {
  // Takes down an earlier one.
  window.dispatchEvent(new Event(ended));
  const { prototype } = Element;
  const original = prototype.attachShadow;
  const announcing = new Proxy(original, {
    apply(attach, host: Element, args): ShadowRoot {
      const root: ShadowRoot = Reflect.apply(attach, host, args);
      EventTarget.prototype.dispatchEvent.call(host, new Event(attached));
      return root;
    },
  });
  prototype.attachShadow = announcing;
  const restore = (): void => {
    if (prototype.attachShadow === announcing) prototype.attachShadow = original;
  };
  window.addEventListener(ended, restore, { once: true });
}

/** Attaching a shadow root is no mutation, so for the length of a watch the page's world reports it. */
export function hookShadowRoots(tabId: number, frameId: number): void {
  const injection = { target: { tabId, frameIds: [frameId] }, world: 'MAIN' as const, injectImmediately: true };
  // A frame that refuses it runs no scripts, and so attaches nothing.
  browser.scripting
    .executeScript({ ...injection, func: announceShadowRoots, args: [SHADOW_ROOT_EVENTS] })
    .catch(() => undefined);
}
