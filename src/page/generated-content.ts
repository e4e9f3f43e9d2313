import { apart, BLOCK_BREAK } from './name-spacing';

const STRING_OR_SLASH = /url\("(?:[^"\\]|\\[^])*"\)|"((?:[^"\\]|\\[^])*)"|(\/)/g;

const unescape = (text: string): string =>
  text.replace(/\\(?:([\da-f]{1,6}) ?|([^]))/gi, (_, hex?: string, character?: string) =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (character ?? ''),
  );

/** What `::before` or `::after` adds to a name: its alternative text if it has one, or else its strings, unless it is hidden. */
export function generatedContentOf(
  element: Element,
  pseudo: '::before' | '::after',
  ownText: string,
  isHidden: boolean,
): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (
    content === 'none' ||
    content === 'normal' ||
    style.display === 'none' ||
    (!isHidden && style.visibility !== 'visible')
  )
    return '';
  let text = '';
  let isAlternative = false;
  for (const [, string, slash] of content.matchAll(STRING_OR_SLASH)) {
    if (slash) [text, isAlternative] = ['', true];
    else if (isAlternative || !isHidden) text += unescape(string ?? '');
  }
  if (!style.display.startsWith('inline')) return apart(text, BLOCK_BREAK);
  if ((!isAlternative && style.display === 'inline') || !text || !ownText) return text;
  // It is set off from its element's own text, but not from what lies outside.
  return pseudo === '::before' ? `${text} ` : ` ${text}`;
}
