/** Cuts a text to a length, with an ellipsis, and never through the middle of a character. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

export const nonBlank = (text: string | null | undefined): string | undefined => (text?.trim() ? text : undefined);
