/** Enough for a page's alphabet or its recurring phrases, and little enough to keep for as long as the page lives. */
const MOST_REMEMBERED = 4000;

export function remembering<T>(compute: (text: string) => T, most = MOST_REMEMBERED): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) {
      if (known.size >= most) known.clear();
      known.set(text, compute(text));
    }
    return known.get(text) as T;
  };
}
