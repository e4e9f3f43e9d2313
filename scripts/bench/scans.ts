import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from 'puppeteer-core';
import { Extension, launchChromium, openPage } from '../browser/chromium';
import type { PageSource, Site } from '../browser/site';
import { geometricMean, median, printTable } from './figures';
import { PAGES } from './pages';
import { failuresIn, PEERS, type Peer } from './peers';

const ROUNDS = 5;

async function load(page: Page, url: string): Promise<void> {
  await openPage(page, url);
  await page.evaluate('new Promise((idle) => requestIdleCallback(idle, { timeout: 1000 }))');
}

/** From sending the message to having the whole reply. */
async function timeScan(extension: Extension, page: Page, advisories: boolean): Promise<number> {
  const message = JSON.stringify({ type: 'scan', advisories, tabId: await extension.tabIdOf(page) });
  return (await extension.sender.evaluate(`(async () => {
    const start = performance.now();
    const reply = await chrome.runtime.sendMessage(${message});
    if (reply.problem || reply.unreadable) throw new Error(JSON.stringify(reply));
    return performance.now() - start;
  })()`)) as number;
}

async function timePeer(page: Page, peer: Peer): Promise<number> {
  const start = performance.now();
  await failuresIn(page.mainFrame(), peer);
  return performance.now() - start;
}

/** The tools take turns on a freshly loaded page, so that a drift in the machine's speed reaches them all. */
async function medians(page: Page, url: string, tools: (() => Promise<number>)[]): Promise<number[]> {
  const samples: number[][] = tools.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, tool] of tools.entries()) {
      await load(page, url);
      samples[index]?.push(await tool());
    }
  }
  return samples.map(median);
}

async function besidePeers(extension: Extension, page: Page, site: Site, files: string[]): Promise<void> {
  const generated = Object.entries(PAGES).flatMap(([name, make]) =>
    [50, 2000].map((size): [string, PageSource] => [`${name}, ${size} controls`, { html: make(size) }]),
  );
  const saved = files.map((file): [string, PageSource] => [basename(file), { document: readFileSync(file, 'utf8') }]);
  const rows: [string, ...number[]][] = [];
  for (const [name, source] of saved.length > 0 ? saved : generated) {
    const tools = [
      () => timeScan(extension, page, false),
      ...Object.values(PEERS).map((peer) => () => timePeer(page, peer)),
      () => timeScan(extension, page, true),
    ];
    const [ours = 0, axe = 0, accessLint = 0, whole = 0] = await medians(page, site.publish(source), tools);
    rows.push([name, ours, axe / ours, accessLint / ours, axe / whole]);
  }
  const means = [2, 3, 4].map((column) => geometricMean(rows.map((row) => row[column] as number)));
  printTable(
    'First scan in Chromium',
    ['Page', 'Ours, ms', 'axe-core ÷ ours', 'AccessLint ÷ ours', 'axe-core ÷ ours with advisories'],
    [...rows, ['Geometric mean', '', ...means]],
  );
}

async function growth(extension: Extension, page: Page, site: Site): Promise<void> {
  const session = await page.createCDPSession();
  const heap = async (): Promise<number> => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const rows: [string, ...number[]][] = [];
  for (const size of [2000, 20_000]) {
    const url = site.publish(PAGES.shop(size));
    const [scan = 0, whole = 0] = await medians(
      page,
      url,
      [false, true].map((advisories) => () => timeScan(extension, page, advisories)),
    );
    await load(page, url);
    const before = await heap();
    await page.evaluate(
      `window.longest = 0; new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: 'longtask' })`,
    );
    await timeScan(extension, page, true);
    const longest = (await page.evaluate(
      'new Promise((resolve) => setTimeout(() => resolve(longest), 100))',
    )) as number;
    rows.push([`shop, ${size} controls`, scan, whole, (await heap()) - before, longest]);
  }
  const ratios = [1, 2, 3].map((column) => (rows[1]?.[column] as number) / (rows[0]?.[column] as number));
  printTable(
    'Growth',
    ['Page', 'Scan, ms', 'With advisories, ms', 'Memory kept, MB', 'Longest task over 50 ms'],
    [...rows, ['Ratio', ...ratios, '']],
  );
}

export async function benchScans(site: Site, files: string[]): Promise<void> {
  const browser = await launchChromium();
  try {
    const extension = await Extension.install(browser);
    const page = await browser.newPage();
    await besidePeers(extension, page, site, files);
    if (files.length === 0) await growth(extension, page, site);
  } finally {
    await browser.close();
  }
}
