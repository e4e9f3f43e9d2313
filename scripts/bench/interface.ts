import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Site } from '../browser/site';
import { DRIVERS, type Driver, type Surface } from './drivers';
import { median, printColumns } from './figures';
import { failingPage } from './pages';

const SIZES = [50, 5000];
const STOPWATCH = readFileSync(new URL('panel-stopwatch.js', import.meta.url), 'utf8');

export async function openTimedPanel(driver: Driver, page: Page): Promise<Surface> {
  const panel = await driver.openPanel(page);
  await panel.evaluate(STOPWATCH.slice(STOPWATCH.indexOf('(()')).replace(/;\s*$/, ''));
  return panel;
}

async function timePageScroll(page: Page): Promise<number> {
  const times = await page.evaluate(`(async () => {
    const times = [];
    for (let step = 0; step < 9; step++) {
      const start = performance.now();
      scrollBy(0, step % 2 ? -300 : 500);
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - start);
    }
    return times;
  })()`);
  return median(times as number[]);
}

async function timeSteps(driver: Driver, url: string): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const page = await driver.browser.newPage();
  const record = async (step: string, surface: Surface, expression: string): Promise<void> =>
    void times.set(step, (await surface.evaluate(expression)) as number);

  await page.goto(url);
  const popup = await driver.openPopup(page);
  const listed = `new Promise(function wait(resolve) { document.querySelector('[role=option]') ? resolve(performance.now()) : setTimeout(wait, 1, resolve); })`;
  await record('Popup: opening to list', popup, listed);
  await popup.close();

  await page.goto(url);
  const panel = await openTimedPanel(driver, page);
  await pause(1500);
  await record('Panel: Scan to list', panel, 'stopwatch.scan()');
  await panel.evaluate('void (window.shown = stopwatch.shortcutShown())');
  await pause(300);
  const pressedAt = Date.now();
  await driver.pressShortcut(page);
  times.set('Shortcut to list', ((await panel.evaluate('shown')) as number) - pressedAt);
  await record('Highlight one', panel, 'stopwatch.highlight()');
  await record('Highlight all', panel, 'stopwatch.highlightAll()');
  await record('With all boxes: select', panel, 'stopwatch.highlight()');
  await record('With all boxes: filter', panel, 'stopwatch.filter()');
  await record('With all boxes: scroll the list', panel, 'stopwatch.scroll()');
  times.set('With all boxes: scroll the page', await timePageScroll(page));
  await panel.evaluate('stopwatch.toggleBoxes()');
  await record('Verdict', panel, 'stopwatch.verdict()');
  for (const name of ['HTML report', 'CSV', 'EARL', 'JSON'])
    await record(`Export: ${name}`, panel, `stopwatch.export('${name}')`);
  await panel.evaluate(`stopwatch.press('Clear')`);
  await record('Switch Watch on', panel, 'stopwatch.watch()');
  await pause(2000);
  await record('Import', panel, 'stopwatch.import()');
  return times;
}

/** What users do, from the action to the paint that shows its result. */
export async function benchInterface(site: Site): Promise<void> {
  const columns = new Map<string, Map<string, number>>();
  for (const [name, start] of Object.entries(DRIVERS)) {
    for (const size of SIZES) {
      const driver = await start();
      try {
        columns.set(`${name}, ${size}`, await timeSteps(driver, site.publish(failingPage(size))));
      } finally {
        await driver.browser.close();
      }
    }
  }
  printColumns('Milliseconds, by browser and number of failures', columns);
}
