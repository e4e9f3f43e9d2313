import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Site } from '../browser/site';
import { DRIVERS } from './drivers';
import { printTable } from './figures';
import { openTimedPanel } from './interface';
import { busyPage, PAGES } from './pages';

const CONTROLS = 1000;
const SAMPLE_MS = 10_000;
const SETTLE_MS = 3000;

/** The main thread's share, in percent: running scripts, and all its work. */
async function loadOn(page: Page): Promise<[number, number]> {
  await pause(SETTLE_MS);
  const before = await page.metrics();
  await pause(SAMPLE_MS);
  const after = await page.metrics();
  const share = (key: 'ScriptDuration' | 'TaskDuration'): number =>
    (100 * ((after[key] ?? 0) - (before[key] ?? 0))) / ((after.Timestamp ?? 0) - (before.Timestamp ?? 0));
  return [share('ScriptDuration'), share('TaskDuration')];
}

export async function benchWatch(site: Site, minutes: number): Promise<void> {
  const driver = await DRIVERS.Chromium();
  try {
    const loads: (string | number)[][] = [];
    for (const [name, html] of [
      ['Idle', PAGES.shop(CONTROLS)],
      ['Changing 60 times a second', busyPage(CONTROLS)],
    ] as const) {
      const page = await driver.browser.newPage();
      await page.goto(site.publish(html));
      const panel = await openTimedPanel(driver, page);
      const [scriptsOff, allOff] = await loadOn(page);
      await panel.evaluate('stopwatch.watch()');
      const [scriptsOn, allOn] = await loadOn(page);
      loads.push([name, scriptsOn - scriptsOff, allOn - allOff]);
      if (name === 'Idle') await page.close();
      else {
        printTable(
          `What Watch adds to the main thread of a page with ${CONTROLS} controls, in percent`,
          ['Page', 'Scripts', 'All work'],
          loads,
        );
        await printMemory(
          page,
          () =>
            panel.evaluate(
              `[...document.querySelectorAll('[data-count]')].reduce((sum, { textContent }) => sum + Number(textContent.replace(',', '')), 0)`,
            ),
          minutes,
        );
      }
    }
  } finally {
    await driver.browser.close();
  }
}

async function printMemory(page: Page, countFindings: () => Promise<unknown>, minutes: number): Promise<void> {
  const session = await page.createCDPSession();
  const rows: (string | number)[][] = [];
  for (let fifth = 1; fifth <= 5; fifth++) {
    await pause(minutes * 12_000);
    await session.send('HeapProfiler.collectGarbage');
    rows.push([
      (minutes * fifth) / 5,
      (await session.send('Runtime.getHeapUsage')).usedSize / 1e6,
      String(await countFindings()),
    ]);
  }
  printTable('Memory while watching the changing page', ['Minute', 'Page’s heap, MB', 'Findings in the panel'], rows);
}
