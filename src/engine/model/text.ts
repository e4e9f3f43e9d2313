/** Cuts a text to a length, with an ellipsis, and never through the middle of a character. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}

export const nonBlank = (text: string | null | undefined): string | undefined => (text?.trim() ? text : undefined);

/** FNV-1a, in 32 bits. Stored records hold these, so it must not change. */
export function hashOf(text: string): number {
  let sum = 0x811c9dc5;
  for (const character of text) sum = Math.imul(sum ^ character.charCodeAt(0), 0x1000193);
  return sum >>> 0;
}
