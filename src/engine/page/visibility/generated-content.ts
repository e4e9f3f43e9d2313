import type { Box } from './box';

const STRING_OR_SLASH = /url\("(?:[^"\\]|\\[^])*"\)|"((?:[^"\\]|\\[^])*)"|(\/)/g;

const unescape = (text: string): string =>
  text.replace(/\\(?:([\da-f]{1,6}) ?|([^]))/gi, (_, hex?: string, character?: string) =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (character ?? ''),
  );

export interface Generated {
  style: CSSStyleDeclaration;
  /** The strings that it shows. */
  text: string;
  alternative?: string;
  hasImage: boolean;
}

function readGenerated(element: Element, pseudo: string): Generated | undefined {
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

/** The slowest style to read, so the box keeps it. */
export function generatedContentOf(box: Box): [before?: Generated, after?: Generated] {
  return (box.generated ??= [readGenerated(box.element, '::before'), readGenerated(box.element, '::after')]);
}
