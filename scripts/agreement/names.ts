import { resolve } from 'node:path';
import type { Protocol } from 'puppeteer-core';
import { bundleForFrame } from '../build/content-script';
import { noteClosedRoots } from '../plain-host/host';
import { batchesOf, type Bench, type Comparison } from './comparison';
import { nameSample } from './name-samples';
import { NAME_STYLES } from './name-styles';

const SAMPLES_PER_PAGE = 100;

export const NOT_NAMED_BY_ARIA = '(not named by ARIA)';
const NOT_IN_TREE = '(not in the tree)';

const wordsOf = (text: string): string => text.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';

async function open({ site, page }: Bench, samples: string[]): Promise<void> {
  await page.goto(site.publish(NAME_STYLES + samples.join('\n'), '/names/'));
}

/** The names in Chromium's accessibility tree, by the key that each control carries as its shortcut. */
async function namesInTree(
  bench: Bench,
  samples: string[],
): Promise<Map<string, Protocol.Accessibility.AXValue | undefined>> {
  await open(bench, samples);
  const session = await bench.page.createCDPSession();
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  return new Map(
    nodes.map(({ properties, name }) => [
      properties?.find((property) => property.name === 'keyshortcuts')?.value.value,
      name,
    ]),
  );
}

function ariaWordsOf(name: Protocol.Accessibility.AXValue | undefined): string {
  if (!name) return NOT_IN_TREE;
  const source = name.sources?.find(({ value, superseded }) => value?.value.trim() && !superseded);
  return source?.attribute?.startsWith('aria-label') ? wordsOf(name.value) : NOT_NAMED_BY_ARIA;
}

/** Compares the words of each control's ARIA name, and of the name it would have without ARIA, with Chromium's. */
export async function compareNames(
  bench: Bench,
  firstSeed: number,
  count: number,
): Promise<{ aria: Comparison[]; native: Comparison[] }> {
  const { extension, page } = bench;
  const aria: Comparison[] = [];
  const native: Comparison[] = [];
  const nativeNamesScript = await bundleForFrame(resolve(import.meta.dirname, 'native-names.ts'));
  for (const seeds of batchesOf(firstSeed, count, SAMPLES_PER_PAGE)) {
    const samples = seeds.map((seed) => ({ seed, ...nameSample(seed) }));
    await open(
      bench,
      samples.map(({ html }) => html),
    );
    const { findings } = await extension.send(page, 'scan');
    const details = await extension.send(page, 'describe', { findings });
    await noteClosedRoots(page);
    const ourNativeNames = (await page.evaluate(`${nativeNamesScript}; nativeNames()`)) as Record<string, string>;
    const ariaNames = await namesInTree(
      bench,
      samples.map((sample) => sample.exposed),
    );
    const nativeNames = await namesInTree(
      bench,
      samples.map((sample) => sample.native),
    );
    for (const { seed, key, html } of samples) {
      const finding = findings.find(({ id }) => details[id]?.snippet.includes(` id="${key}"`));
      const ours = finding ? wordsOf(finding.accessibleName) : NOT_NAMED_BY_ARIA;
      const brief = html.replaceAll(NAME_STYLES, '<style>…</style>').replace(/data:[^"]+/g, '…');
      aria.push({ seed, html: brief, ours, chromium: ariaWordsOf(ariaNames.get(key)) });
      native.push({
        seed,
        html: brief,
        ours: wordsOf(ourNativeNames[key] ?? NOT_IN_TREE),
        chromium: wordsOf(nativeNames.get(key)?.value ?? NOT_IN_TREE),
      });
    }
  }
  return { aria, native };
}
