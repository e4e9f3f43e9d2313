import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Frame, Page } from 'puppeteer-core';
import { afterAll, afterEach, expect } from 'vitest';
import { clickIn, openPanel, type DevTools } from '../../scripts/browser/chromium-ui';
import { downloadDuring } from '../../scripts/browser/downloads';
import type { PageSource } from '../../scripts/browser/site';
import type { useChromium } from './chromium';

type Surface = Frame | Page;
type Chromium = ReturnType<typeof useChromium>;

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 15_000, interval: 40 });

export const named = (name: string, role = 'button') => `::-p-aria([name="${name}"][role="${role}"])`;

export const click = (surface: Surface, name: string, role?: string) => clickIn(surface, named(name, role));

export const textOf = (surface: Surface, selector = 'body') =>
  surface.evaluate(
    (query) => document.querySelector<HTMLElement>(query)?.innerText.replace(/\s+/g, ' ') ?? '',
    selector,
  );

/** Each row as "outcome label", followed by its tags. */
export const rowsOf = (surface: Surface) =>
  surface.$$eval('[role=option]', (rows) =>
    rows.map((row) => {
      const label = row.querySelector('.diff')!.cloneNode(true) as Element;
      for (const hidden of label.querySelectorAll('.visually-hidden')) hidden.remove();
      const tags = [...row.querySelectorAll('.chip')].map(({ textContent }) => `[${textContent}]`);
      return [
        row.querySelector('.outcome-icon')!.classList.toString().split(' ').at(-1),
        label.textContent,
        ...tags,
      ].join(' ');
    }),
  );

export async function clickRow(surface: Surface, label: string) {
  await eventually(async () => (await rowsOf(surface)).join()).toContain(label);
  const index = (await rowsOf(surface)).findIndex((row) => row.includes(label));
  await clickIn(surface, `[role=option]:nth-child(${index + 1})`);
}

export const badgeOf = async ({ extension, page }: Chromium, tab = page) =>
  extension.sender.evaluate(`chrome.action.getBadgeText({ tabId: ${await extension.tabIdOf(tab)} })`);

/** All that is on disk, by key: the database's records and those of `storage.local`. */
export const storedRecords = ({ extension }: Chromium) =>
  extension.sender.evaluate(`(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const records = await chrome.storage.local.get(null);
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        keys.forEach((key, index) => (records[key] = values[index]));
      }
      database.close();
    }
    return records;
  })()`) as Promise<Record<string, any>>;

/** The boxes and numbers that the overlay draws in a page's top frame, read through its closed shadow root. */
export async function overlayOf(page: Page) {
  const session = await page.createCDPSession();
  const { result } = await session.send('Runtime.evaluate', {
    expression: 'document.querySelector("[data-label-in-name]")',
  });
  const host =
    result.objectId && (await session.send('DOM.describeNode', { objectId: result.objectId, pierce: true })).node;
  const root =
    host && (await session.send('DOM.resolveNode', { backendNodeId: host.shadowRoots![0]!.backendNodeId })).object;
  const functionDeclaration = `function () { return [...this.firstChild.children].map((mark) => ({ text: mark.textContent, ...mark.getBoundingClientRect().toJSON() })); }`;
  const marks: (DOMRect & { text: string })[] = root
    ? (
        await session.send('Runtime.callFunctionOn', {
          objectId: root.objectId,
          functionDeclaration,
          returnByValue: true,
        })
      ).result.value
    : [];
  await session.detach();
  return { boxes: marks.filter(({ text }) => !text), numbers: marks.filter(({ text }) => text) };
}

export async function stopWorker({ browser }: Chromium) {
  const target = await browser.waitForTarget((candidate) => candidate.type() === 'service_worker');
  await (await target.worker())!.close();
}

/** Opens pages with the real panel beside them. Each test starts with a new tab and nothing stored. */
export function usePanel(chromium: Chromium) {
  afterEach(async () => {
    await chromium.page.close();
    chromium.page = await chromium.browser.newPage();
    await chromium.extension.send(chromium.page, 'deleteEverything');
  });
  return async (
    source: string | PageSource,
    { isScanned = true, path = undefined as string | undefined } = {},
  ): Promise<DevTools> => {
    await chromium.open(source, path);
    const devTools = await openPanel(chromium.page, chromium.extension);
    if (isScanned) await scanIn(devTools.panel);
    return devTools;
  };
}

export async function scanIn(panel: Surface) {
  const status = await panel.$('.status > *');
  await clickIn(panel, 'header .primary');
  await panel.waitForFunction(
    (before) => !before?.isConnected && document.querySelector('.status')!.textContent,
    {},
    status,
  );
}

export async function clipboardOf({ browser, page, site }: Chromium) {
  await browser.defaultBrowserContext().overridePermissions(site.origin, ['clipboard-read']);
  await page.bringToFront();
  await page.mouse.click(700, 700);
  return page.evaluate(() => navigator.clipboard.readText());
}

export const exportAs = ({ browser }: Chromium, panel: Surface, format: string) =>
  downloadDuring(browser, () => click(panel, 'Export').then(() => click(panel, format)));

export async function startAudit(panel: Surface, name = 'Spring') {
  await click(panel, 'Audit', 'tab');
  await panel.type(named('Audit name', 'textbox'), name);
  await click(panel, 'Start audit');
  await eventually(() => textOf(panel, '[role=status]')).toContain(name);
}

export async function importFile(panel: Surface, path: string) {
  await click(panel, 'Audit', 'tab');
  await (await panel.$('input[type=file]'))!.uploadFile(path);
}

/** A folder that lasts for one test file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'label-in-name-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function startRetest(panel: Surface) {
  await click(panel, 'Audit', 'tab');
  await click(panel, 'Start retest');
  await eventually(() => textOf(panel, '[role=status]')).toContain('The retest has begun');
}

export const exportedJson = async (chromium: Chromium, panel: Surface) =>
  JSON.parse((await exportAs(chromium, panel, 'JSON')).text);

/** What is or was at issue on a page of the JSON export, each as "label: status", with the outcome of a question. */
export const statusesOf = ({ findings, advisories = [] }: any): string[] =>
  [...findings, ...advisories]
    .filter(({ outcome, status }) => outcome !== 'pass' || status === 'fixed')
    .map(
      ({ finding, status, outcome }) =>
        `${finding.visibleLabel}: ${status}${outcome === 'cantTell' && status !== 'notSeen' ? '?' : ''}`,
    )
    .toSorted();

export async function startWatch(panel: Surface) {
  await click(panel, 'Watch');
  await eventually(() => panel.$eval(named('Watch'), (button) => button.ariaPressed)).toBe('true');
  await eventually(() => textOf(panel, '[role=status]')).toContain('Watching.');
}
