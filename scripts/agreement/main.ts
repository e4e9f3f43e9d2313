import { parseArgs } from 'node:util';
import { Extension, launchChromium } from '../browser/chromium';
import { Site } from '../browser/site';
import { disagreementsIn, type Comparison } from './comparison';
import { compareLayouts } from './layouts';
import { compareNames } from './names';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    names: { type: 'string', default: '10000' },
    layouts: { type: 'string', default: '2000' },
  },
});
const [seed, names, layouts] = (['seed', 'names', 'layouts'] as const).map((option) => {
  if (!/^\d+$/.test(values[option])) throw new Error(`--${option} takes a whole number`);
  return Number(values[option]);
}) as [number, number, number];

/** In per cent, as docs/agreement.md states. */
const LEAST_AGREEMENT = { names: 99.9, layouts: 99.5 };

/** Prints each disagreement, and gives the line for the summary. Too many make the command fail. */
function report(title: string, comparisons: Comparison[], least: number): string {
  const disagreements = disagreementsIn(comparisons);
  for (const sample of disagreements)
    console.log(
      `${title}, seed ${sample.seed}\n  ours:     ${sample.ours}\n  Chromium: ${sample.chromium}\n  ${sample.html}\n`,
    );
  const agreed = comparisons.length - disagreements.length;
  const share = (100 * agreed) / comparisons.length;
  if (share < least) process.exitCode = 1;
  return `${title}: ${agreed} of ${comparisons.length} agree (${share.toFixed(2)}%${share < least ? `, below ${least}%` : ''})`;
}

const site = await Site.start();
const browser = await launchChromium();
try {
  const bench = { site, extension: await Extension.install(browser), page: await browser.newPage() };
  const summary = [`${await browser.version()}, seed ${seed}`];
  if (names > 0) {
    const { aria, native } = await compareNames(bench, seed, names);
    summary.push(
      report('ARIA names', aria, LEAST_AGREEMENT.names),
      report('Native names', native, LEAST_AGREEMENT.names),
    );
  }
  if (layouts > 0) {
    const comparisons = await compareLayouts(bench, seed, layouts);
    const visible = comparisons.filter(({ chromium }) => chromium === 'visible').length;
    summary.push(`${report('Layouts', comparisons, LEAST_AGREEMENT.layouts)}; the text shows in ${visible}`);
  }
  console.log(summary.join('\n'));
} finally {
  await browser.close();
  site.close();
}
