import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { ExtensionView } from '../../scripts/browser/firefox-view';
import { FAILING, FAILING_LINK, labelsIn, textOf, useFirefox } from '../support/firefox';
import { eventually, useFolder } from '../support/ui';

const downloads = useFolder();

const firefox = useFirefox({
  extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
});

const GREEN_BUTTON =
  '<button aria-label="Send" style="margin: 1500px 60px; width: 200px; height: 80px; background: #0f0; text-align: left">Place order</button>';

/** The attached screenshot's size, and the colour in its middle. */
const SCREENSHOT = `(() => {
  const image = document.querySelector('img.screenshot');
  if (!image?.naturalWidth) return null;
  const { naturalWidth: width, naturalHeight: height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  return { width, height, middle: [...context.getImageData(width / 2, height / 2, 1, 1).data] };
})()`;
const OF_GREEN_BUTTON = { width: 248, height: 128, middle: [0, 255, 0, 255] };

async function download(panel: ExtensionView, format: string, extension: string) {
  await panel.click('Export');
  await panel.click(format);
  const saved = () => readdirSync(downloads).find((name) => name.endsWith(`.${extension}`)) ?? '';
  await eventually(saved).toMatch(/^label-in-name-Shop-/);
  // Firefox reserves the name with an empty file.
  const read = () => readFileSync(join(downloads, saved()), 'utf8');
  await eventually(read).not.toBe('');
  return { path: join(downloads, saved()), text: read() };
}

test('records an audit with a screenshot, exports it in each format, and imports it again', async () => {
  const { panel } = await firefox.inspect({
    html: '<iframe src="{{cross}}/a" width="500" height="300" style="margin: 900px 70px"></iframe>',
    frames: { a: GREEN_BUTTON },
  });
  const firstPage = firefox.page.url();
  await panel.click('Audit');
  await panel.type('#audit-name', 'Shop');
  await panel.click('Start audit');
  await eventually(() => textOf(panel, '.recording')).toContain('Shop');
  await panel.click('Findings');
  await panel.click('Scan');
  await panel.click('Attach screenshot');
  expect(await panel.waitFor(SCREENSHOT)).toEqual(OF_GREEN_BUTTON);

  await firefox.open(FAILING_LINK);
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  await panel.click('Scan');
  await eventually(() => labelsIn(panel)).toEqual(['Terms']);
  await panel.click('Audit');
  await eventually(() => textOf(panel, '.audit-summary')).toContain('2 failed');

  const html = await download(panel, 'HTML report', 'html');
  const csv = await download(panel, 'CSV', 'csv');
  const earl = await download(panel, 'EARL', 'jsonld');
  const json = await download(panel, 'JSON', 'json');
  for (const { text } of [html, csv, earl, json]) {
    expect(text).toContain('Place order');
    expect(text).toContain('Terms');
  }
  expect(html.text).toContain('src="data:image/png;base64,');
  expect(JSON.parse(earl.text)).toHaveProperty('@context');

  await panel.click('Delete all data');
  await panel.click('Delete');
  await eventually(() => textOf(panel)).toContain('No audit is active');
  // Long enough to travel in several messages.
  writeFileSync(json.path, ' '.repeat(9_000_000) + json.text);
  await panel.type('[type=file]', json.path);
  await eventually(() => textOf(panel, '.audit-summary')).toMatch(/Shop.*2 failed/s);
  await panel.click('Findings');
  await firefox.page.goto(firstPage);
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  await panel.click('Scan');
  expect(await panel.waitFor(SCREENSHOT)).toEqual(OF_GREEN_BUTTON);
});

test('refuses to import a damaged file', async () => {
  const { panel } = await firefox.inspect(FAILING);
  const path = join(downloads, 'damaged.txt');
  writeFileSync(path, '{"audit":');
  await panel.click('Audit');
  await panel.type('[type=file]', path);
  await eventually(() => textOf(panel, '[role=alert]')).toContain('is not JSON');
});

test('a retest finds a fix, and a search that replaces the address is one page', async () => {
  const { panel } = await firefox.inspect(FAILING + FAILING_LINK);
  await panel.click('Audit');
  await panel.type('#audit-name', 'Shop');
  await panel.click('Start audit');
  await eventually(() => textOf(panel, '.recording')).toContain('Shop');
  await panel.click('Scan');
  await eventually(() => labelsIn(panel)).toHaveLength(2);
  await panel.click('Audit');
  await panel.click('Start retest');
  await eventually(() => textOf(panel, '[role=status]')).toContain('The retest has begun');
  await firefox.page.evaluate(`history.replaceState(null, '', '?q=tea'); order.removeAttribute('aria-label')`);
  await panel.click('Scan');
  await eventually(() => labelsIn(panel)).toEqual(['Terms']);
  await panel.click('Audit');
  await eventually(() => textOf(panel, '.audit-summary')).toMatch(
    /1 of 1 page\. 0 new, 1 still there, 1 fixed, 0 not seen/,
  );
});
