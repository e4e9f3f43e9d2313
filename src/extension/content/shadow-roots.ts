declare const chrome: { dom?: { openOrClosedShadowRoot(element: Element): ShadowRoot | null } };

const askChromium = chrome.dom?.openOrClosedShadowRoot;

/** Chromium lets a content script into closed shadow roots by a function, and Firefox by a property. */
export function shadowRootOf(element: Element): ShadowRoot | null {
  if (!askChromium) return (element as Element & { openOrClosedShadowRoot: ShadowRoot | null }).openOrClosedShadowRoot;
  try {
    return askChromium(element);
  } catch {
    // It throws on SVG, MathML and XML elements, none of which can have a shadow root.
    return null;
  }
}
