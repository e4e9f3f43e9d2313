import type { Site } from '../browser/site';
import { DRIVERS, type Driver } from './drivers';
import { printColumns } from './figures';
import { openTimedPanel } from './interface';
import { failingPage } from './pages';

const PAGE_COUNTS = [15, 500];
const FAILURES = 100;

/** Makes, in the panel, a backup that has the scanned page this many times under other addresses. */
const multiplied = (count: number): string => `stopwatch.changeExport((backup) => ({
  ...backup,
  pages: Array.from({ length: ${count} }, (_, index) => ({ ...backup.pages[0], url: backup.pages[0].url + (index || '') })),
}))`;

async function timeSteps(driver: Driver, url: string, pageCount: number): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const page = await driver.browser.newPage();
  await page.goto(url);
  const panel = await openTimedPanel(driver, page);
  const record = async (step: string, expression: string): Promise<void> =>
    void times.set(step, (await panel.evaluate(expression)) as number);

  await panel.evaluate(`stopwatch.scan().then(() => stopwatch.export('JSON')).then(() => ${multiplied(pageCount)})`);
  await record('Import', 'stopwatch.import()');
  await record('Then, until the Audit tab shows it', 'stopwatch.auditShown()');
  await record('Scan into the audit', 'stopwatch.scan()');
  await record('Open the Audit tab', 'stopwatch.openAudit()');
  await record('Start retest', `stopwatch.press('Start retest')`);
  await record('Scan in the retest', 'stopwatch.scan()');
  await record('Select', 'stopwatch.highlight()');
  await record('Verdict', 'stopwatch.verdict()');
  await record('Key in a note, until it is stored', 'stopwatch.note()');
  await record('Open the Audit tab after verdicts on every page', 'stopwatch.openAudit()');
  for (const name of ['HTML report', 'CSV', 'JSON']) await record(`Export: ${name}`, `stopwatch.export('${name}')`);
  return times;
}

/** What users do in an audit of a usual size, and in a very large one. */
export async function benchAudit(site: Site): Promise<void> {
  const columns = new Map<string, Map<string, number>>();
  for (const [name, start] of Object.entries(DRIVERS)) {
    for (const pageCount of PAGE_COUNTS) {
      const driver = await start();
      const times = timeSteps(driver, site.publish(failingPage(FAILURES)), pageCount);
      columns.set(`${name}, ${pageCount}`, await times.finally(() => driver.browser.close()));
    }
  }
  printColumns(`Milliseconds, by browser and number of pages with ${FAILURES} failures each`, columns);
}
