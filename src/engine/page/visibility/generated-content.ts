const STRING_OR_SLASH = /url\("(?:[^"\\]|\\[^])*"\)|"((?:[^"\\]|\\[^])*)"|(\/)/g;

const unescape = (text: string): string =>
  text.replace(/\\(?:([\da-f]{1,6}) ?|([^]))/gi, (_, hex?: string, character?: string) =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (character ?? ''),
  );

/** What CSS puts before or after an element. */
export interface Generated {
  style: CSSStyleDeclaration;
  /** The strings that it shows. */
  text: string;
  /** What follows the slash in `content`, and stands in for the rest in a name. */
  alternative?: string;
  hasImage: boolean;
}

export function readGenerated(element: Element, pseudo: '::before' | '::after'): Generated | undefined {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || content === 'normal' || style.display === 'none') return undefined;
  const generated: Generated = { style, text: '', hasImage: false };
  for (const [, string, slash] of content.matchAll(STRING_OR_SLASH)) {
    if (slash) generated.alternative = '';
    else if (string === undefined) generated.hasImage = true;
    else if (generated.alternative === undefined) generated.text += unescape(string);
    else generated.alternative += unescape(string);
  }
  return generated;
}
