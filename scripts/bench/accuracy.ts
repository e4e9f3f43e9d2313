import { setTimeout as pause } from 'node:timers/promises';
import fieldCases from '../../test/fixtures/field-cases.json' with { type: 'json' };
import { Extension, launchChromium, openPage } from '../browser/chromium';
import type { PageSource, Site } from '../browser/site';
import { printTable } from './figures';
import { failuresIn, PEERS } from './peers';

/** axe-core never answers in a frame that may run no scripts. */
const PATIENCE_MS = 5000;

/** Only the cases that WCAG or ACT settles count: the others rest on choices of this project's. */
export async function benchAccuracy(site: Site): Promise<void> {
  const cases = fieldCases.filter(({ basis }) => basis === 'wcag');
  const browser = await launchChromium();
  try {
    const extension = await Extension.install(browser);
    const page = await browser.newPage();
    const fails: Record<string, () => Promise<boolean>> = {
      'Label in Name': async () => (await extension.send(page, 'scan')).outcome === 'fail',
    };
    for (const [name, peer] of Object.entries(PEERS)) {
      fails[name] = async () => {
        const counts = page
          .frames()
          .map((frame) => Promise.race([failuresIn(frame, peer), pause(PATIENCE_MS, 0, { ref: false })]));
        return (await Promise.all(counts)).some((count) => count > 0);
      };
    }
    const rows: string[][] = [];
    for (const [name, saysFail] of Object.entries(fails)) {
      let [wronglyFailed, notFailed] = [0, 0];
      for (const testCase of cases) {
        await openPage(page, site.publish(testCase as PageSource));
        const [said, isFailure] = [await saysFail(), testCase.expect === 'fail'];
        wronglyFailed += Number(said && !isFailure);
        notFailed += Number(!said && isFailure);
      }
      rows.push([name, String(wronglyFailed), String(notFailed)]);
    }
    const failures = cases.filter((testCase) => testCase.expect === 'fail').length;
    printTable(
      `Errors on ${cases.length} cases, of which ${failures} are failures`,
      ['Checker', 'False failures', 'Failures not reported'],
      rows,
    );
  } finally {
    await browser.close();
  }
}
