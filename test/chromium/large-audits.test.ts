import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Extension, launchChromium } from '../../scripts/browser/chromium';
import { downloadDuring } from '../../scripts/browser/downloads';
import { Site } from '../../scripts/browser/site';
import { openPanel } from '../../scripts/browser/chromium-ui';
import { click, eventually, importFile, named, scanIn, startAudit, textOf, useFolder } from '../support/ui';

const folder = useFolder();
const LONG = 240_000;

/** A browser on a profile that outlasts it, with the panel open on a page. */
async function open(profile: string, html = '<button aria-label="Go">Send</button>') {
  const [browser, site] = [await launchChromium({ userDataDir: join(folder, profile) }), await Site.start()];
  onTestFinished(async () => (site.close(), browser.close()));
  const extension = await Extension.install(browser);
  const page = await browser.newPage();
  await page.goto(site.publish(html));
  return { browser, extension, page, ...(await openPanel(page, extension)) };
}

const slowly = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 120_000, interval: 100 });

/** 500 pages of 100 failures, in format 1. */
function largeBackup() {
  const backup = JSON.parse(readFileSync('test/fixtures/backup-v1.json', 'utf8'));
  const [page] = backup.pages;
  const record = page.findings.at(-1);
  const findings = Array.from({ length: 100 }, (_, index) => ({
    ...record,
    status: 'new',
    finding: { ...record.finding, id: `0.a.${index}`, visibleLabel: `Help ${index}` },
    details: { ...record.details, snippet: record.details.snippet.padEnd(800) },
  }));
  const path = join(folder, 'large.json');
  writeFileSync(
    path,
    JSON.stringify({
      ...backup,
      pages: Array.from({ length: 500 }, (_, index) => ({ ...page, url: page.url + index, findings, advisories: [] })),
    }),
  );
  return path;
}

test(
  'an import that is killed as it writes leaves nothing and says so; a note typed in that audit outlasts DevTools',
  { timeout: LONG },
  async () => {
    const path = largeBackup();
    const first = await open('killed');
    const worker = await (await first.browser.waitForTarget((target) => target.type() === 'service_worker')).worker();
    const written = worker!.evaluate(`new Promise((resolve) => {
    const { put } = IDBObjectStore.prototype;
    let count = 0;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (++count === 300) request.addEventListener('success', () => resolve());
      return request;
    };
  })`);
    await importFile(first.panel, path);
    await written;
    process.kill(-first.browser.process()!.pid!, 'SIGKILL');
    await eventually(() => first.browser.connected).toBe(false);

    const { panel, window, extension, page } = await open('killed');
    await click(panel, 'Audit', 'tab');
    await eventually(() => textOf(panel)).toMatch(/The import of large.json was interrupted.*No audit is active/);
    await importFile(panel, path);
    await slowly(() => textOf(panel, '.audit-summary')).toMatch(/50,000 failed.*500 pages/);
    expect(await textOf(panel)).not.toContain('interrupted');

    await scanIn(panel);
    const note = 'Forty-nine characters typed at an ordinary speed.';
    await panel.type(named('Note', 'textbox'), note);
    await window.close();
    await eventually(async () =>
      (await extension.send(page, 'library')).verdicts.map((verdict) => verdict.note),
    ).toContain(note);
  },
);

test('a page of 45,000 failures is stored, read after a restart, and exported', { timeout: LONG }, async () => {
  const first = await open(
    'huge',
    `<script>for (let row = 0; row < 45000; row++) document.write(\`<p><button aria-label="Open \${row}">Item \${row}</button>\`)</script>`,
  );
  await startAudit(first.panel);
  await click(first.panel, 'Scan');
  await slowly(() => textOf(first.panel, '[role=status]')).toContain('45,000 failed');
  await first.browser.close();
  const { browser, panel } = await open('huge');
  await click(panel, 'Audit', 'tab');
  await slowly(() => textOf(panel, '.audit-summary')).toContain('45,000 failed');
  const { text } = await downloadDuring(browser, () => click(panel, 'Export').then(() => click(panel, 'JSON')));
  expect(JSON.parse(text).pages[0].findings).toHaveLength(45_000);
});
