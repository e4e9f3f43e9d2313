import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Extension } from '../../scripts/browser/chromium';
import { openPanel } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import { click, eventually, rowsOf, scanIn, textOf, useFolder } from '../support/ui';

const chromium = useChromium();
const folder = useFolder();

const FAILING = '<button aria-label="Go">Send</button>';
const scan = () => chromium.extension.send(chromium.page, 'scan');

async function expectUnreadable(reason: string) {
  await eventually(async () => (await scan()).unreadable).toBe(reason);
  expect((await scan()).unscanned).toEqual([{ url: chromium.page.url(), reason }]);
}

/** Changes a setting as the user would on the browser's extensions page. Some restart the extension. */
async function configure(settings: object) {
  const { browser, extension } = chromium;
  const page = await browser.newPage();
  await page.goto('chrome://extensions/');
  await page.evaluate(`chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })`);
  await page.evaluate(
    `chrome.developerPrivate.updateExtensionConfiguration(${JSON.stringify({ extensionId: extension.id, ...settings })})`,
  );
  await eventually(() =>
    page.goto(`chrome-extension://${extension.id}/manifest.json`).then(
      () => page.evaluate('!!chrome.tabs'),
      () => false,
    ),
  ).toBe(true);
  chromium.extension = new Extension(extension.id, page);
}

test('a browser page', async () => {
  await chromium.page.goto('chrome://version/');
  await expectUnreadable('BROWSER_PAGE');
});

test('the extension store', async () => {
  // No outside host resolves here, but it is by its address that the browser bars the page.
  await chromium.open(FAILING);
  const tabId = await chromium.extension.tabIdOf(chromium.page);
  await chromium.page.goto('https://chromewebstore.google.com/').catch(() => undefined);
  await eventually(async () => (await chromium.extension.send(tabId, 'scan')).unreadable).toBe('EXTENSION_STORE');
});

test('the PDF viewer', async () => {
  await chromium.open(FAILING);
  const pdf = await chromium.page.pdf();
  const url = chromium.site.publish({
    frames: { file: (_, response) => void response.writeHead(200, { 'content-type': 'application/pdf' }).end(pdf) },
  });
  await chromium.page.goto(`${url}file`);
  await expectUnreadable('PDF_VIEWER');
});

test('site access withheld', async () => {
  await configure({ hostAccess: 'ON_CLICK' });
  await chromium.open(FAILING);
  await expectUnreadable('SITE_ACCESS_WITHHELD');
  await configure({ hostAccess: 'ON_ALL_SITES' });
});

test('a local file, with and without access', async () => {
  writeFileSync(join(folder, 'page.html'), FAILING);
  await chromium.page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await configure({ fileAccess: true });
  expect((await scan()).outcome).toBe('fail');
  await configure({ fileAccess: false });
  await expectUnreadable('FILE_ACCESS_OFF');
});

test('an update under an open tab', async () => {
  const before = await chromium.scan(FAILING);
  await chromium.extension.send(chromium.page, 'highlight', { id: before.findings[0]!.id });
  chromium.extension = await Extension.install(chromium.browser);
  const after = await scan();
  expect(after.outcome).toBe('fail');
  expect(await chromium.extension.send(chromium.page, 'highlight', { id: after.findings[0]!.id })).toBe(true);
  await chromium.page.bringToFront();
  await eventually(() => chromium.page.$$('[data-label-in-name]')).toHaveLength(1);
});

test('a tab from before the install says when that could matter, and offers a reload', async () => {
  const define = `<script>customElements.define('shop-action', class extends HTMLElement { constructor() { super(); this.attachInternals().role = 'button' } })</script>`;
  await chromium.browser.uninstallExtension(chromium.extension.id);
  const harmless = await chromium.browser.newPage();
  await harmless.goto(
    chromium.site.publish(
      `<shop-action>Buy</shop-action><shop-action role="link" aria-label="Buy now">Buy</shop-action>${define}`,
    ),
  );
  await chromium.open(`<shop-action aria-label="Purchase">Buy</shop-action>${define}`);
  chromium.extension = await Extension.install(chromium.browser);
  expect((await chromium.extension.send(harmless, 'scan')).unscanned).toEqual([]);

  await chromium.page.bringToFront();
  const { panel } = await openPanel(chromium.page, chromium.extension);
  await scanIn(panel);
  expect(await textOf(panel)).toContain('roles of its custom elements cannot be read');
  await Promise.all([chromium.page.waitForNavigation(), click(panel, 'Reload the page')]);
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  await scanIn(panel);
  expect(await rowsOf(panel)).toEqual(['fail Buy']);
});
