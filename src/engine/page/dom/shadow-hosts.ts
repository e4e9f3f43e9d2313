declare const chrome: { dom?: { openOrClosedShadowRoot(element: Element): ShadowRoot | null } };

const BUILT_IN_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

const askChromium = chrome.dom?.openOrClosedShadowRoot;

export const isCustomTag = (tag: string): boolean => tag.includes('-');

/** Chromium's call is slow, so only the tags that can have a shadow root are asked. */
export function hostKindOf(tag: string): 'builtIn' | 'custom' | undefined {
  if (BUILT_IN_HOSTS.has(tag)) return 'builtIn';
  return isCustomTag(tag) ? 'custom' : undefined;
}

/** A possible host's shadow root, open or closed. */
export function shadowRootOfHost(element: Element): ShadowRoot | null {
  if (!askChromium) return (element as Element & { openOrClosedShadowRoot: ShadowRoot | null }).openOrClosedShadowRoot;
  try {
    return askChromium(element);
  } catch {
    // It throws on SVG, MathML and XML elements of the same names, none of which can be a host.
    return null;
  }
}
