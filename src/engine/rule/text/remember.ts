/** Enough for a page's alphabet or its recurring phrases, and little enough to keep for as long as the page lives. */
const MOST_REMEMBERED = 4000;

export function remembering<T extends {}>(compute: (text: string) => T, most = MOST_REMEMBERED): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      known.set(text, (value = compute(text)));
    }
    return value;
  };
}
