import { readFileSync } from 'node:fs';
import type { Frame } from 'puppeteer-core';

const sourceOf = (path: string): string =>
  `${readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8')};0`;

export interface Peer {
  source: string;
  /** Runs its Label in Name rule alone, and gives the number of failures. */
  run: string;
}

export const PEERS: Record<string, Peer> = {
  'axe-core': {
    source: sourceOf('axe-core/axe.min.js'),
    run: `axe.run({ runOnly: ['label-content-name-mismatch'], iframes: false, preload: false }).then(({ violations }) => violations[0]?.nodes.length ?? 0)`,
  },
  AccessLint: {
    source: sourceOf('@accesslint/core/dist/index.iife.js'),
    run: `AccessLint.getRuleById('labels-and-names/label-content-mismatch').run(document).length`,
  },
};

export async function failuresIn(frame: Frame, { source, run }: Peer): Promise<number> {
  await frame.evaluate(source);
  return (await frame.evaluate(run)) as number;
}
