import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { CONTENT_SCRIPT } from '../../src/extension/messages/content.ts';

const ENTRY = resolve(import.meta.dirname, '../../src/extension/content/main.ts');

const escapeCharacter = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A module with all that it imports, as one script that can be injected into a frame. */
export async function bundleForFrame(entry: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2024',
      rolldownOptions: { input: entry, output: { format: 'iife', strict: true } },
    },
  })) as Rolldown.RolldownOutput;
  // Chromium refuses to inject a file that has certain other characters.
  return output[0].code.replace(/[^\0-\x7F]/g, escapeCharacter);
}

/** Builds the content script. Left to crxjs, it would be a web-accessible resource, which any page can probe for. */
export function contentScript(): Plugin {
  return {
    name: 'content-script',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: CONTENT_SCRIPT, source: await bundleForFrame(ENTRY) });
    },
  };
}
