import { createHash } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Extension } from '../../scripts/browser/chromium';
import { downloadDuring } from '../../scripts/browser/downloads';
import { FAILURE } from '../../src/engine/model/finding';
import { useChromium } from '../support/chromium';
import {
  click,
  clickRow,
  eventually,
  exportAs,
  exportedJson,
  importFile,
  named,
  rowsOf,
  scanIn,
  startAudit,
  startRetest,
  statusesOf,
  storedRecords,
  textOf,
  useFolder,
  usePanel,
} from '../support/ui';

const fixture = (name: string) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
const BACKUP = fixture('backup-v1');
const MENU = '<button aria-label="Open">Menu</button>';
const folder = useFolder();
const chromium = useChromium();
const start = usePanel(chromium);

const store = (records: object) =>
  chromium.extension.sender.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);

function fileWith(content: string | Buffer) {
  const path = join(folder, `${crypto.randomUUID()}.json`);
  writeFileSync(path, content);
  return path;
}

async function importText(panel: Frame, content: string | Buffer) {
  const status = await panel.$('.status > *');
  await importFile(panel, fileWith(content));
  await eventually(() => status!.evaluate((node) => node.isConnected)).toBe(false);
  await eventually(() => textOf(panel, '[role=status]')).toContain('Imported');
}

/** All that a backup from before there were rounds says, in the fields that later ones have too. */
function contentOf({ audit: { id, name, createdAt }, pages, verdicts, screenshots }: any) {
  const records = (list: any[] = []) =>
    list.map(({ finding, details, status, occurrence, total, ruling }) => ({
      finding,
      details,
      status,
      occurrence,
      total,
      decision: ruling?.decision,
      note: ruling?.note,
    }));
  const place = ({ url, occurrence, total, selector }: any) => ({ url, occurrence, total, selector });
  return {
    audit: { id, name, createdAt },
    pages: pages.map(({ url, title, scannedAt, unscanned, findings, advisories }: any) => ({
      url,
      title,
      scannedAt,
      unscanned,
      findings: records(findings),
      advisories: records(advisories),
    })),
    verdicts: new Set(
      verdicts.map(({ origin, control, decision, note, updatedAt, exceptions }: any) => ({
        origin,
        control,
        decision,
        note,
        updatedAt,
        exceptions: exceptions.map((one: any) => [place(one), one.decision]),
      })),
    ),
    screenshots: screenshots.map((one: any) => [place(one), one.control, one.image]),
  };
}

describe('what earlier releases stored', () => {
  test.each([1, 2])('opens whole from storage of version %i, also if the move is made twice', async (version) => {
    const { panel } = await start('', { isScanned: false });
    for (let attempt = 0; attempt < 2; attempt++) {
      // The second time is what an interrupted move leaves: the old records beside the new.
      await store(JSON.parse(fixture(`stored-v${version}`)));
      await panel.evaluate(() => location.reload());
      await eventually(() => textOf(panel, '.recording').catch(() => '')).toContain('Spring audit');
      await eventually(() => chromium.extension.sender.evaluate('chrome.storage.local.get(null)')).toEqual({});
      expect(contentOf(await exportedJson(chromium, panel))).toEqual(
        contentOf(JSON.parse(fixture(`backup-v${version}`))),
      );
      expect((await exportAs(chromium, panel, 'HTML report')).text.match(/<img src="data:/g)).toHaveLength(1);
    }
  });

  test('verdicts of format version 1 apply although the reason or outcome has changed, and can be undone', async () => {
    const { origin } = chromium.site;
    const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 24);
    const verdict = (
      role: string,
      visibleLabel: string,
      accessibleName: string,
      reasonCode: string | undefined,
      decision: string,
      day = 1,
    ) => [
      `verdict:${digest(origin)}:${digest(`${role}\n${reasonCode ?? ''}\n${visibleLabel}\n${accessibleName}`)}`,
      {
        version: 1,
        value: {
          origin,
          control: { role, visibleLabel, accessibleName, reasonCode },
          decision,
          note: `Day ${day}`,
          exceptions: [],
          updatedAt: `2027-01-0${day}T10:00:00.000Z`,
        },
      },
    ];
    await store(
      Object.fromEntries([
        verdict('button', 'Cut Ctrl+X', 'Cut', FAILURE, 'pass'),
        verdict('button', 'Cut Ctrl+X', 'Cut', 'POSSIBLE_ABBREVIATION', 'fail', 2),
        verdict('button', 'Proof', 'Proof', undefined, 'fail'),
        verdict('textbox', 'Town', 'City', FAILURE, 'pass'),
        verdict('button', 'Save', 'Quick save', 'LABEL_NOT_FIRST', 'fail'),
      ]),
    );
    const { panel } = await start(
      `<button aria-label="Cut">Cut Ctrl+X</button><p><label for="a">Proof</label> <button id="a" aria-label="Proof">Attach</button>
      <p><label>Town <input list="l" aria-label="City"></label><datalist id="l"></datalist><button aria-label="Quick save">Save</button>`,
    );
    expect(await rowsOf(panel)).toEqual(['pass Town', 'fail Cut Ctrl+X', 'fail Attach']);
    await clickRow(panel, 'Cut');
    await eventually(() => panel.$eval('textarea', ({ value }) => value)).toBe('Day 2\n\nDay 1');
    await click(panel, 'Undo verdict');
    await eventually(() => rowsOf(panel)).toEqual(['pass Town', 'cantTell Cut Ctrl+X', 'fail Attach']);
  });

  test('opens whole from a database of version 2, and from its backup', async () => {
    const backup = fixture('backup-v2-rounds');
    const { audit, pages, verdicts, screenshots } = JSON.parse(backup);
    await chromium.extension.sender.evaluate(`new Promise((resolve) => {
      indexedDB.deleteDatabase('label-in-name');
      const request = indexedDB.open('label-in-name', 2);
      request.onupgradeneeded = () => {
        const records = request.result.createObjectStore('records');
        for (const [key, value] of Object.entries(${fixture('stored-v2-rounds')})) records.put(value, key);
      };
      request.onsuccess = () => resolve(request.result.close());
    })`);
    const { panel } = await start('', { isScanned: false });
    expect(await exportedJson(chromium, panel)).toMatchObject({ audit, pages, verdicts, screenshots });
    await chromium.extension.send(chromium.page, 'deleteEverything');
    await importText(panel, backup);
    expect(await exportedJson(chromium, panel)).toMatchObject({ audit, pages, verdicts, screenshots });
  });

  test('has a page that was scanned only once as not retested', async () => {
    const { panel } = await start('', { isScanned: false });
    const old = JSON.parse(BACKUP);
    const [once] = JSON.parse(fixture('backup-v2')).pages;
    await importText(
      panel,
      JSON.stringify({ ...old, pages: [...old.pages, { ...once, url: `${old.pages[0].url}once` }] }),
    );
    expect((await exportedJson(chromium, panel)).pages).toMatchObject([{ isRetested: true }, { isRetested: false }]);
  });

  test('loses the secrets that it held', async () => {
    const { panel } = await start('', { isScanned: false });
    await importText(
      panel,
      BACKUP.replaceAll('/shop/', '/shop/?pw=SECRET1').replace('<button ', String.raw`<button href=\"/?pw=SECRET2\" `),
    );
    expect(JSON.stringify(await storedRecords(chromium))).not.toContain('SECRET');
    expect((await exportedJson(chromium, panel)).pages[0].findings[1].ruling.decision).toBe('fail');
  });

  test('is kept and told of if it cannot be read', async () => {
    const damaged = { 'verdict:a:b': { version: 7, value: 'from the future' } };
    await store(damaged);
    const { panel } = await start(MENU);
    expect(await textOf(panel)).toContain('1 stored record cannot be read');
    expect(await storedRecords(chromium)).toEqual(damaged);
  });
});

describe('a backup', () => {
  test.each([
    ['of version 1', BACKUP],
    ['of version 2 without rounds', fixture('backup-v2')],
    [
      'with a byte-order mark, CRLF and tabs',
      `\uFEFF${JSON.stringify(JSON.parse(BACKUP), undefined, '\t').replaceAll('\n', '\r\n')}`,
    ],
    ['that holds a replacement character', BACKUP.replace('Spring audit', 'Caf\uFFFD')],
  ])('%s imports whole, twice changes nothing, and scans go into its audit', async (_, content) => {
    const { panel } = await start('', { isScanned: false });
    await startAudit(panel, 'Other');
    for (let attempt = 0; attempt < 2; attempt++) {
      await importText(panel, content);
      expect(contentOf(await exportedJson(chromium, panel))).toEqual(contentOf(JSON.parse(content.trim())));
    }
  });

  test('of a colleague brings their later changes, and one’s own doubles nothing', async () => {
    const { panel } = await start(`${MENU}<button id="old" aria-label="Go">Send</button>`);
    await startAudit(panel);
    await click(panel, 'Findings', 'tab');
    await click(panel, 'Mark as pass');
    await click(panel, 'Attach screenshot');
    await panel.waitForSelector('img.screenshot');
    await startRetest(panel);
    await chromium.page.$eval('#old', (button) => button.remove());
    await scanIn(panel);
    const earlier = (await exportAs(chromium, panel, 'JSON')).text;
    await click(panel, 'Undo verdict');
    await click(panel, 'Audit', 'tab');
    await click(panel, 'Mark as fixed');
    await eventually(() => textOf(panel, '.page-card')).toContain('1 failed, 0 to review');
    const later = (await exportAs(chromium, panel, 'JSON')).text;
    await chromium.extension.send(chromium.page, 'deleteEverything');
    for (const text of [earlier, later, earlier]) await importText(panel, text);
    const { pages, screenshots } = await exportedJson(chromium, panel);
    expect([statusesOf(pages[0]), screenshots.length]).toEqual([['Menu: stillThere', 'Send: fixed'], 1]);
  });

  test('of everything holds each audit, and what was said outside any', async () => {
    const { panel } = await start(MENU);
    await panel.type(named('Note', 'textbox'), 'Outside');
    await startAudit(panel);
    await importText(panel, BACKUP);
    const backUp = async () => (await downloadDuring(chromium.browser, () => click(panel, 'Back up everything'))).text;
    const before = await backUp();
    await chromium.extension.send(chromium.page, 'deleteEverything');
    await importText(panel, before);
    expect(JSON.parse(before)).toMatchObject({
      audits: { length: 2 },
      outsideAudits: { verdicts: [{ note: 'Outside' }] },
    });
    expect({ ...JSON.parse(await backUp()), exportedAt: '' }).toEqual({ ...JSON.parse(before), exportedAt: '' });
  });

  test('a damaged, foreign, newer or oversized file is refused with the cause, and nothing changes', async () => {
    const { panel } = await start(MENU);
    await click(panel, 'Mark as fail');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
    const before = await storedRecords(chromium);
    const huge = fileWith('');
    truncateSync(huge, 400 * 1024 * 1024 + 1);
    for (const [path, cause] of [
      [fileWith(BACKUP.slice(0, 500)), 'damaged or is not JSON'],
      [fileWith('{"violations":[]}'), 'not a JSON export of Label in Name'],
      [fileWith(JSON.stringify({ ...JSON.parse(BACKUP), version: 3 })), 'format version 3'],
      [fileWith(BACKUP.replace('data:image/png;base64,', 'https://tracker.example/')), 'screenshots.0.image'],
      [
        fileWith(
          Buffer.from(
            JSON.stringify({ ...JSON.parse(BACKUP), audit: { name: 'Été' }, pages: [], verdicts: [] }),
            'latin1',
          ),
        ),
        'other than UTF-8',
      ],
      [fileWith(Buffer.from(`\uFEFF${BACKUP}`, 'utf16le')), 'other than UTF-8'],
      [huge, 'larger than 400 MB'],
    ]) {
      await importFile(panel, path!);
      await eventually(() => textOf(panel, '[role=alert]')).toContain(cause);
      expect(await textOf(panel, '[role=status]')).toBe('');
    }
    expect(await storedRecords(chromium)).toEqual(before);
  });
});

test('writers at once lose nothing', async () => {
  await chromium.open(MENU);
  const tabId = await chromium.extension.tabIdOf(chromium.page);
  const second = await chromium.browser.newPage();
  await second.goto(chromium.extension.sender.url());
  const writers = [chromium.extension, new Extension(chromium.extension.id, second)];
  const url = chromium.page.url();
  const control = { role: 'button', visibleLabel: 'Menu', accessibleName: 'Open' };
  const changes = [
    { decision: 'fail' as const },
    { note: 'Both' },
    ...Array.from({ length: 30 }, (_, occurrence) => ({
      except: { url, occurrence, total: 30, selector: '' },
      exceptionId: `${occurrence}`,
    })),
  ];
  await Promise.all(
    changes.map((change, index) =>
      writers[index % 2]!.send(tabId, 'changeVerdict', { auditId: null, url, control, change }),
    ),
  );
  const [verdict] = (await chromium.extension.send(tabId, 'library')).verdicts;
  expect([verdict?.decision, verdict?.note, verdict?.exceptions.length]).toEqual(['fail', 'Both', 30]);
  await second.close();
});

test('a verdict is stored while a scan of another site waits for a frame', async () => {
  const { extension, page } = chromium;
  let release: (() => void) | undefined;
  await chromium.open({
    html: `${MENU}<iframe id="f" src="{{cross}}/a"></iframe>`,
    frames: {
      a: `${MENU}<script>onmessage = () => { const request = new XMLHttpRequest(); request.open('GET', 'wait', false); request.send() }</script>`,
      wait: (_, response) => void (release = () => response.end()),
    },
  });
  await extension.send(page, 'createAudit', { name: 'Spring' });
  await extension.send(page, 'scan');
  await page.evaluate(`f.contentWindow.postMessage('', '*')`);
  await eventually(() => release).toBeDefined();
  const tabId = await extension.tabIdOf(page);
  const order = await extension.sender.evaluate(`new Promise((resolve) => {
    const order = [];
    const send = (message) => chrome.runtime.sendMessage({ tabId: ${tabId}, ...message }).then(() => order.push(message.type) === 2 && resolve(order));
    const control = { role: 'link', visibleLabel: 'A', accessibleName: 'B' };
    const onNotice = ({ type }) => {
      if (type !== 'recording') return;
      chrome.runtime.onMessage.removeListener(onNotice);
      setTimeout(send, 500, { type: 'changeVerdict', auditId: null, url: 'https://other.example/', control, change: { decision: 'pass' } });
    };
    chrome.runtime.onMessage.addListener(onNotice);
    send({ type: 'scan', advisories: true });
  })`);
  release!();
  expect(order).toEqual(['changeVerdict', 'scan']);
});

describe('when the database fails', () => {
  async function breakDatabase(method: string, error: string) {
    const worker = await (
      await chromium.browser.waitForTarget((target) => target.type() === 'service_worker')
    ).worker();
    await worker!.evaluate(
      `globalThis.sound = IDBObjectStore.prototype.${method}; IDBObjectStore.prototype.${method} = () => { throw ${error} }`,
    );
    return () => worker!.evaluate(`void (IDBObjectStore.prototype.${method} = sound)`);
  }

  test('a scan gives its report all the same, and no export claims to be written', async () => {
    const { panel } = await start('<button aria-label="Close">X</button>');
    await startAudit(panel);
    onTestFinished(await breakDatabase('getAll', `new Error('Corruption: bad block')`));
    const { findings } = await chromium.extension.send(chromium.page, 'scan');
    expect(findings).toMatchObject([
      { outcome: 'cantTell', howToCheck: { passWhen: expect.stringContaining('symbol') } },
    ]);
    await eventually(() => textOf(panel, '[role=alert]')).toContain('Corruption: bad block');
    await click(panel, 'Dismiss');
    await click(panel, 'Export');
    await click(panel, 'JSON');
    await eventually(() => textOf(panel, 'footer')).toMatch(/Corruption: bad block Dismiss ?$/);
  });

  test('a full disk gives a clear message, and keeps both what was stored and what was typed', async () => {
    const { panel } = await start(MENU);
    await click(panel, 'Mark as fail');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
    const before = await storedRecords(chromium);
    onTestFinished(await breakDatabase('put', `new DOMException('No room', 'QuotaExceededError')`));
    await panel.type(named('Note', 'textbox'), 'No room');
    await eventually(() => textOf(panel, '[role=alert]')).toContain('storage is full');
    await panel.focus('[role=listbox]');
    expect(await panel.$eval('textarea', ({ value }) => value)).toBe('No room');
    await importFile(panel, fileWith(BACKUP));
    await eventually(() => panel.$eval('input[type=file]', ({ value }) => value)).toBe('');
    expect(await textOf(panel, '[role=alert]')).toContain('storage is full');
    expect(await storedRecords(chromium)).toEqual(before);
  });
});
