import type { Page } from 'puppeteer-core';
import { batchesOf, type Bench, type Comparison } from './comparison';
import { FRAME, layoutSample } from './layout-samples';
import { measureInk, scrollTowardsText } from './pixel-probes';

const [COLUMNS, ROWS] = [5, 5];
const SCROLL_ROUNDS = 4;

const answer = (isVisible: boolean): string => (isVisible ? 'visible' : 'invisible');

function frameFor(html: string): string {
  return `<iframe width="${FRAME.width}" height="${FRAME.height}" style="float:left;border:0" srcdoc='${html}'></iframe>`;
}

/** Whether each frame's text colours pixels at some scroll position. One row or column of them shows nothing. */
async function visibilityByPixels(page: Page, count: number): Promise<boolean[]> {
  // The TypeScript loader wraps functions in this helper, which the page lacks.
  await page.evaluate('globalThis.__name = (target) => target');
  const indexes = Array.from({ length: count }, (_, index) => index);
  let unseen = indexes;
  for (let round = 0; round <= SCROLL_ROUNDS && unseen.length > 0; round++) {
    if (round > 0) await page.evaluate(scrollTowardsText, unseen, round);
    const screenshot = await page.screenshot({
      encoding: 'base64',
      optimizeForSpeed: true,
      captureBeyondViewport: false,
    });
    const ink = await page.evaluate(measureInk, screenshot);
    unseen = unseen.filter((index) => (ink[index] as number) <= 1);
  }
  return indexes.map((index) => !unseen.includes(index));
}

/** Compares whether a scan finds a visible label with whether its text can be seen in screenshots. */
export async function compareLayouts(
  { extension, site, page }: Bench,
  firstSeed: number,
  count: number,
): Promise<Comparison[]> {
  await page.setViewport({ width: COLUMNS * FRAME.width, height: ROWS * FRAME.height });
  const comparisons: Comparison[] = [];
  for (const seeds of batchesOf(firstSeed, count, COLUMNS * ROWS)) {
    const samples = seeds.map(layoutSample);
    await page.goto(site.publish(`<style>body{margin:0}</style>${samples.map(frameFor).join('')}`, '/layouts/'));
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
    const { findings, unscanned } = await extension.send(page, 'scan');
    if (unscanned.length > 0) throw new Error(`Frames were left out: ${JSON.stringify(unscanned)}`);
    const seen = await visibilityByPixels(page, seeds.length);
    for (const [index, seed] of seeds.entries()) {
      const ours = answer(findings.some(({ accessibleName }) => accessibleName === `c${seed}`));
      comparisons.push({ seed, html: samples[index] as string, ours, chromium: answer(seen[index] as boolean) });
    }
  }
  return comparisons;
}
