import { createHash } from 'node:crypto';
import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHROME_BUILD, Extension } from '../../scripts/browser/chromium';
import { openPanel } from '../../scripts/browser/chromium-ui';
import { FAILURE } from '../../src/engine/model/finding';
import stored from '../fixtures/stored-v1.json';
import storedNow from '../fixtures/stored-v2.json';
import { useChromium } from '../support/chromium';
import {
  click,
  clickRow,
  eventually,
  exportAs,
  importFile,
  named,
  rowsOf,
  storedRecords,
  textOf,
  useFolder,
  usePanel,
} from '../support/ui';

const BACKUP = readFileSync('test/fixtures/backup-v1.json', 'utf8');
const MENU = '<button aria-label="Open">Menu</button>';
const folder = useFolder();

const valuesOf = (records: Record<string, { value: unknown }>) =>
  new Set(Object.values(records).map(({ value }) => value));

function fileWith(content: string | Buffer) {
  const path = join(folder, `${crypto.randomUUID()}.json`);
  writeFileSync(path, content);
  return path;
}

describe('with the released permissions', () => {
  const chromium = useChromium();
  const start = usePanel(chromium);
  const store = (records: object) =>
    chromium.extension.sender.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);

  test('records of format version 1 open whole', async () => {
    await store(stored);
    const { panel } = await start('', { isScanned: false });
    const { audit, pages, verdicts, screenshots } = JSON.parse(BACKUP);
    expect(JSON.parse((await exportAs(chromium, panel, 'JSON')).text)).toMatchObject({
      audit,
      pages,
      verdicts,
      screenshots,
    });
    const upgraded = await storedRecords(chromium);
    expect(valuesOf(upgraded)).toEqual(valuesOf(stored));
    expect(Object.keys(upgraded).filter((key) => /^(verdict|screenshot):/.test(key) && key in stored)).toEqual([]);
  });

  test('records of format version 2 open whole', async () => {
    await store(storedNow);
    const { panel } = await start('', { isScanned: false });
    const { audit, pages, verdicts, screenshots } = JSON.parse(readFileSync('test/fixtures/backup-v2.json', 'utf8'));
    expect(JSON.parse((await exportAs(chromium, panel, 'JSON')).text)).toMatchObject({
      audit,
      pages,
      verdicts,
      screenshots,
    });
    expect(await storedRecords(chromium)).toEqual(storedNow);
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

  test.each([
    ['as exported', BACKUP],
    [
      'with a byte-order mark, CRLF and tabs',
      `\uFEFF${JSON.stringify(JSON.parse(BACKUP), undefined, '\t').replaceAll('\n', '\r\n')}`,
    ],
    ['as UTF-16', Buffer.from(`\uFEFF${BACKUP}`, 'utf16le')],
  ])('a backup of format version 1 imports %s, and twice changes nothing', async (_, content) => {
    const { panel } = await start('', { isScanned: false });
    for (let round = 0; round < 2; round++) {
      const status = await panel.$('.status > *');
      await importFile(panel, fileWith(content));
      await eventually(() => status!.evaluate((node) => node.isConnected)).toBe(false);
      await eventually(() => textOf(panel, '[role=status]')).toContain('Imported');
      expect(valuesOf(await storedRecords(chromium))).toEqual(valuesOf(stored));
    }
  });

  test('a damaged, foreign, newer or oversized file is refused with the cause, and nothing changes', async () => {
    const { panel } = await start(MENU);
    await click(panel, 'Mark as fail');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
    const before = await storedRecords(chromium);
    const huge = fileWith('');
    truncateSync(huge, 200 * 1024 * 1024 + 1);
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
      [huge, 'larger than 200 MB'],
    ]) {
      await importFile(panel, path!);
      await eventually(() => textOf(panel, '[role=alert]')).toContain(cause);
    }
    expect(await storedRecords(chromium)).toEqual(before);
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
        decision: null,
      })),
    ];
    await Promise.all(
      changes.map((change, index) => writers[index % 2]!.send(tabId, 'changeVerdict', { url, control, change })),
    );
    const [verdict] = (await chromium.extension.send(tabId, 'library')).verdicts;
    expect([verdict?.decision, verdict?.note, verdict?.exceptions.length]).toEqual(['fail', 'Both', 30]);
    await second.close();
  });

  test('a record that cannot be read is kept and reported, never overwritten', async () => {
    const { panel } = await start(MENU);
    await click(panel, 'Mark as fail');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
    const damaged = { [Object.keys(await storedRecords(chromium))[0]!]: { version: 7, value: 'from the future' } };
    await store(damaged);
    await click(panel, 'Mark as pass');
    await eventually(() => textOf(panel, '[role=alert]')).toContain('neither used nor overwritten');
    expect(await storedRecords(chromium)).toEqual(damaged);
    await panel.evaluate(() => location.reload());
    await eventually(() => textOf(panel).catch(() => '')).toContain('1 stored record cannot be read');
  });

  test('a scan gives its report and manual steps even if storage is broken, and the panel says that it is', async () => {
    const { panel } = await start('<button aria-label="Close">X</button>', { isScanned: false });
    const worker = await (
      await chromium.browser.waitForTarget((target) => target.type() === 'service_worker')
    ).worker();
    await worker!.evaluate(`globalThis.sound = { get: chrome.storage.local.get, getKeys: chrome.storage.local.getKeys };
      chrome.storage.local.get = chrome.storage.local.getKeys = () => { throw new Error('Corruption: bad block') }`);
    onTestFinished(async () => void (await worker!.evaluate('void Object.assign(chrome.storage.local, sound)')));
    const { findings } = await chromium.extension.send(chromium.page, 'scan');
    expect(findings).toMatchObject([
      { outcome: 'cantTell', howToCheck: { passWhen: expect.stringContaining('symbol') } },
    ]);
    await eventually(() => textOf(panel, '[role=alert]')).toContain('Corruption: bad block');
  });

  test('a private window stores nothing on disk, and forgets when it closes', async () => {
    const settings = await chromium.browser.newPage();
    await settings.goto('chrome://extensions/');
    await settings.evaluate(`chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })`);
    await settings.evaluate(
      `chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${chromium.extension.id}', incognitoAccess: true })`,
    );
    await settings.close();
    chromium.extension = await Extension.install(chromium.browser);
    const { sender } = chromium.extension;
    const url = chromium.site.publish(MENU);
    const { id, tabs } = (await sender.evaluate(`chrome.windows.create({ incognito: true, url: '${url}' })`)) as any;
    const send = (type: any, payload?: object) => chromium.extension.send(tabs[0].id as number, type, payload);
    await send('createAudit', { name: 'Private' });
    await eventually(async () => (await send('scan')).findings).toHaveLength(1);
    await send('changeVerdict', { url, control: (await send('scan')).findings[0], change: { decision: 'fail' } });
    const inMemory = async () =>
      Object.keys((await sender.evaluate('chrome.storage.session.get(null)')) as object).map(
        (key) => key.split(':')[0],
      );
    await eventually(inMemory).toEqual(['audit', 'page', 'setting', 'verdict']);
    expect(await storedRecords(chromium)).toEqual({});
    await sender.evaluate(`chrome.windows.remove(${id})`);
    await eventually(inMemory).toEqual([]);
  });
});

describe('with a quota that can be filled', () => {
  const chromium = useChromium({
    folder() {
      const copy = join(folder, 'limited');
      cpSync(CHROME_BUILD, copy, { recursive: true });
      writeFileSync(
        join(copy, 'manifest.json'),
        readFileSync(join(copy, 'manifest.json'), 'utf8').replace('"unlimitedStorage",', ''),
      );
      return copy;
    },
  });

  test('a full store gives a clear message, and keeps both what was stored and what was typed', async () => {
    await chromium.scan(MENU);
    const { panel } = await openPanel(chromium.page, chromium.extension);
    await click(panel, 'Mark as fail');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
    await chromium.extension.sender.evaluate(
      `chrome.storage.local.getBytesInUse(null).then((used) => chrome.storage.local.set({ z: 'z'.repeat(chrome.storage.local.QUOTA_BYTES - used - 3) }))`,
    );
    const before = await storedRecords(chromium);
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
