import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The files under a folder that hold a text, in one or two bytes a character. */
export function filesHolding(folder: string, text: string): string[] {
  const holds = (path: string) => {
    try {
      const bytes = readFileSync(join(folder, path));
      return bytes.includes(text) || bytes.includes(text, 0, 'utf16le');
    } catch {
      // A folder, a socket, or a file that the browser has just removed.
      return false;
    }
  };
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(holds);
}
