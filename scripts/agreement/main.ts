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

/** Prints each disagreement, and gives the line for the summary. */
function report(title: string, comparisons: Comparison[]): string {
  const disagreements = disagreementsIn(comparisons);
  for (const sample of disagreements)
    console.log(
      `${title}, seed ${sample.seed}\n  ours:     ${sample.ours}\n  Chromium: ${sample.chromium}\n  ${sample.html}\n`,
    );
  const agreed = comparisons.length - disagreements.length;
  return `${title}: ${agreed} of ${comparisons.length} agree (${((100 * agreed) / comparisons.length).toFixed(2)}%)`;
}

const site = await Site.start();
const browser = await launchChromium();
try {
  const bench = { site, extension: await Extension.install(browser), page: await browser.newPage() };
  const summary = [`${await browser.version()}, seed ${seed}`];
  if (names > 0) {
    const { aria, native } = await compareNames(bench, seed, names);
    summary.push(report('ARIA names', aria), report('Native names', native));
  }
  if (layouts > 0) {
    const comparisons = await compareLayouts(bench, seed, layouts);
    const visible = comparisons.filter(({ chromium }) => chromium === 'visible').length;
    summary.push(`${report('Layouts', comparisons)}; the text shows in ${visible}`);
  }
  console.log(summary.join('\n'));
} finally {
  await browser.close();
  site.close();
}
