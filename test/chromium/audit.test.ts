import { describe, expect, test } from 'vitest';
import { clickIn } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import {
  badgeOf,
  click,
  clickRow,
  clipboardOf,
  eventually,
  exportAs,
  exportedJson,
  named,
  rowsOf,
  scanIn,
  startAudit,
  startRetest,
  startWatch,
  statusesOf,
  storedRecords,
  textOf,
  usePanel,
} from '../support/ui';

const chromium = useChromium();
const start = usePanel(chromium);

const HEADER = '<button id="close" aria-label="Close">X</button><button id="menu" aria-label="Open">Menu</button>';

describe('verdicts', () => {
  test('one key settles a finding and moves on; counts and badge follow; it can be undone', async () => {
    const { panel, window } = await start(`${HEADER}<button aria-label="Bold">B</button>`);
    await panel.focus('[role=listbox]');
    await window.keyboard.press('p');
    await eventually(() => textOf(panel, '.comparison')).toContain('Close');
    await window.keyboard.press('f');
    await eventually(() => textOf(panel, '.comparison')).toContain('Bold');
    expect(await rowsOf(panel)).toEqual(['pass Menu', 'fail X', 'cantTell B']);
    expect(await textOf(panel, '#row-0')).toContain('Rule: Fail');
    expect(await textOf(panel, '.outcome-filters')).toBe('Fail 1 Needs review 1 Pass 1');
    await window.keyboard.press('u');
    await eventually(() => rowsOf(panel)).toEqual(['pass Menu', 'cantTell X', 'cantTell B']);
    await eventually(() => badgeOf(chromium)).toBe('?');
  });

  test('a verdict and its note hold across the origin, until the control changes', async () => {
    const other = await chromium.browser.newPage();
    await other.goto(chromium.site.publish(HEADER));
    await chromium.extension.send(other, 'scan');
    await eventually(() => badgeOf(chromium, other)).toBe('1');
    await chromium.page.bringToFront();
    const { panel } = await start(HEADER);
    await click(panel, 'Mark as pass');
    await panel.type(named('Note', 'textbox'), 'pdf is fine');
    await eventually(async () => Object.values(await storedRecords(chromium))[0]).toMatchObject({
      decision: 'pass',
      note: 'pdf is fine',
    });
    await eventually(() => badgeOf(chromium, other)).toBe('?');
    await other.close();

    for (const [url, row] of [
      [chromium.site.publish(HEADER), 'pass Menu'],
      [chromium.site.publish(HEADER).replace('127.0.0.1', 'localhost'), 'fail Menu'],
      [chromium.site.publish(HEADER.replace('Open', 'Expand')), 'fail Menu'],
    ]) {
      await chromium.page.goto(url!);
      await eventually(() => textOf(panel)).toContain('Not scanned yet');
      await scanIn(panel);
      expect((await rowsOf(panel))[0]).toBe(row);
    }
  });

  test('one place can be excepted and decided alone', async () => {
    const { panel } = await start('<button aria-label="Close">X</button>'.repeat(2));
    await click(panel, 'Mark as pass');
    await eventually(() => textOf(panel, '.places summary')).toContain('2 places');
    await clickIn(panel, '.places summary');
    await clickIn(panel, '.places input');
    await eventually(() => rowsOf(panel)).toEqual(['cantTell X', 'pass X']);
    await click(panel, 'Mark as fail');
    await eventually(() => rowsOf(panel)).toEqual(['fail X', 'pass X']);
    await click(panel, 'Undo verdict');
    await eventually(() => rowsOf(panel)).toEqual(['cantTell X', 'pass X']);
  });
});

test('an exception and a screenshot stay with their control when an identical one is fixed', async () => {
  const { panel } = await start(
    ['a', 'b', 'c'].map((id) => `<button id="${id}" aria-label="Close">X</button>`).join(''),
  );
  await clickIn(panel, '#row-1');
  await click(panel, 'Mark as pass');
  await clickIn(panel, '.places summary');
  await eventually(() => panel.$$('.places code')).toHaveLength(3);
  await clickIn(panel, '.places label:nth-of-type(2) input');
  await click(panel, 'Attach screenshot');
  await panel.waitForSelector('img.screenshot');
  await chromium.page.$eval('#a', (button) => button.removeAttribute('aria-label'));
  await startAudit(panel);
  await eventually(() => textOf(panel, '.audit-summary')).toContain('0 failed, 2 to review');
  await click(panel, 'Copy into this audit');
  await click(panel, 'Findings', 'tab');
  await eventually(() => rowsOf(panel)).toEqual(['cantTell X', 'pass X']);
  await panel.waitForSelector('img.screenshot');
  await eventually(() => badgeOf(chromium)).toBe('?');
  expect((await exportAs(chromium, panel, 'HTML report')).text).toMatch(
    /<article class="cantTell">(?:(?!<article)[^])*<img (?:(?!<article)[^])*#b/,
  );
});

describe('an audit', () => {
  const storedSightings = async () =>
    Object.values(await storedRecords(chromium))
      .flat()
      .flatMap((control) => control.sightings ?? []);
  const statusesIn = async (panel: Parameters<typeof exportedJson>[1]) =>
    statusesOf((await exportedJson(chromium, panel)).pages[0]);

  test('gathers pages, sums up repeated components and lists unscanned frames', async () => {
    const { panel } = await start(HEADER);
    await startAudit(panel);
    await chromium.open(
      `${HEADER}<div style="height:20000px"></div><iframe loading="lazy" src="{{same}}/late"></iframe>`,
    );
    await eventually(() => badgeOf(chromium)).toBe('');
    await scanIn(panel);
    await click(panel, 'Audit', 'tab');
    await eventually(() => textOf(panel, '.audit')).toMatch(
      /2 failed, 2 to review[^]*Menu Open Fail 2 2[^]*has not loaded[^]*\/late/,
    );
    await click(panel, 'Findings', 'tab');
    await click(panel, 'Copy as ticket');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Copied.');
    expect(await clipboardOf(chromium)).toContain('**Count**: 2');
  });

  test.each(['scan', 'advise'] as const)(
    'a page that is left as soon as %s answers has its selectors',
    async (type) => {
      const { extension, page } = chromium;
      await chromium.open(
        '<button aria-label="Go">Send</button><input placeholder="City" aria-label="Town">'.repeat(500),
      );
      await extension.send(page, 'createAudit', { name: 'Spring' });
      const tabId = await extension.tabIdOf(page);
      await extension.sender.evaluate(`(async () => {
        await chrome.runtime.sendMessage({ type: '${type}', tabId: ${tabId} });
        await chrome.tabs.update(${tabId}, { url: 'about:blank' });
      })()`);
      expect((await storedSightings()).filter(({ details }) => details?.path.length)).toHaveLength(1000);
    },
  );

  test('a scan that is cancelled while its selectors are read is not stored without them', async () => {
    const { extension, page } = chromium;
    await chromium.open('<p><button aria-label="Go">Send</button>'.repeat(5000));
    await extension.send(page, 'createAudit', { name: 'Spring' });
    const tabId = await extension.tabIdOf(page);
    // The notice comes once the page has been judged, and before it is recorded.
    const findings = await extension.sender.evaluate(`(async () => {
      const cancel = ({ type }) => void (type === 'recording' && setTimeout(() => chrome.runtime.sendMessage({ type: 'cancel', tabId: ${tabId} }), 50));
      chrome.runtime.onMessage.addListener(cancel);
      const report = await chrome.runtime.sendMessage({ type: 'scan', tabId: ${tabId} });
      chrome.runtime.onMessage.removeListener(cancel);
      return report.findings.length;
    })()`);
    const stored = await storedSightings();
    expect([findings, stored.filter(({ details }) => !details).length]).toEqual([5000, 0]);
  });

  test('a retest tells new, still there and fixed from what is merely not on screen', async () => {
    const page = (attributes: Record<string, string>) => ({
      html: `${Object.entries(attributes)
        .map(([label, rest]) => `<button id="${label}" ${rest}>${label}</button>`)
        .join('')}<button>Hidden</button><iframe src="{{cross}}/a"></iframe>`,
      frames: { a: `<button ${attributes.Unnamed}>Framed</button>` },
    });
    const wrong = 'aria-label="Go"';
    const { panel } = await start(
      page({ Stays: wrong, Renamed: wrong, Unnamed: wrong, Hidden: wrong, Removed: wrong }),
      { path: '/retest/' },
    );
    await startAudit(panel);
    await startRetest(panel);
    await chromium.open(
      page({ Stays: wrong, Renamed: 'aria-label="Renamed now"', Unnamed: '', Hidden: `${wrong} hidden`, Added: wrong }),
      '/retest/',
    );
    await eventually(() => badgeOf(chromium)).toBe('');
    await scanIn(panel);
    await eventually(() => statusesIn(panel)).toEqual([
      'Added: new',
      'Framed: fixed',
      'Hidden: notSeen',
      'Removed: notSeen',
      'Renamed: fixed',
      'Stays: stillThere',
      'Unnamed: fixed',
    ]);
    await eventually(() => textOf(panel, '.details-header')).toContain('Still there');
    await click(panel, 'Audit', 'tab');
    for (const [action, counts] of [
      ['Mark as fixed', '2 failed, 1 to review'],
      ['Mark as still there', '3 failed, 0 to review'],
      ['Undo', '3 failed, 1 to review'],
    ] as const) {
      await clickIn(panel, `tbody tr:nth-child(-n + 2) ${named(action)}`);
      await eventually(() => textOf(panel, '.page-card')).toContain(counts);
    }
    expect(await statusesIn(panel)).toEqual(expect.arrayContaining(['Hidden: notSeen', 'Removed: stillThere']));
  });

  test('a neighbour that moves up, and a fix that is only tried, fix nothing', async () => {
    const item = (name: string) => `<li><button aria-label="${name}">Delete</button>`;
    const { panel } = await start(`${HEADER}<ul>${item('Remove tea')}${item('Delete milk')}</ul>`);
    await click(panel, 'Try fix');
    await panel.waitForSelector('.trial');
    await startAudit(panel);
    await eventually(() => statusesIn(panel)).toEqual(['Delete: new', 'Menu: new', 'X: new?']);
    await startRetest(panel);
    await chromium.page.$eval('li', (first) => first.remove());
    await scanIn(panel);
    await eventually(() => statusesIn(panel)).toEqual(['Delete: notSeen', 'Menu: stillThere', 'X: stillThere?']);
  });

  test('a control that gets another wrong name counts once', async () => {
    const { panel } = await start('<button aria-label="Open">Menu</button><button>Other</button>');
    await startAudit(panel);
    await eventually(() => statusesIn(panel)).toEqual(['Menu: new']);
    await chromium.page.$eval('button', (button) => (button.ariaLabel = 'Expand'));
    await scanIn(panel);
    await eventually(async () => JSON.stringify(await storedRecords(chromium))).toContain('Expand');
    expect(await statusesIn(panel)).toEqual(['Menu: new']);
  });

  test('keeps what a watch collects', async () => {
    const { panel } = await start(`${HEADER}<dialog><button aria-label="Dismiss">Got it</button></dialog>`, {
      isScanned: false,
    });
    await startAudit(panel);
    await startWatch(panel);
    await eventually(() => statusesIn(panel)).toHaveLength(2);
    await chromium.page.$eval('dialog', (dialog) => dialog.showModal());
    await eventually(() => statusesIn(panel)).toEqual(['Got it: new', 'Menu: new', 'X: new?']);
    await startRetest(panel);
    await chromium.page.$eval('#menu', (button) => button.removeAttribute('aria-label'));
    await chromium.page.$eval('dialog', (dialog) =>
      dialog.insertAdjacentHTML('beforeend', '<a href="#" aria-label="Go">Later</a>'),
    );
    await eventually(() => statusesIn(panel)).toEqual(
      expect.arrayContaining(['Got it: stillThere', 'Later: new', 'Menu: fixed']),
    );
  });

  test.each([
    [1, 1],
    [1.5, 2],
  ])(
    'a screenshot is cropped to the control in a frame, at zoom %s and pixel ratio %s',
    async (zoom, deviceScaleFactor) => {
      const button =
        '<button aria-label="Go" style="width:100px;height:40px;border:0;background:#f00;color:#f00;margin:600px 70px">Send</button>';
      const { panel } = await start({
        html: '<iframe src="{{cross}}/a" style="margin:1500px 40px;padding:9px;border:5px solid #fff;height:200px"></iframe>',
        frames: { a: button },
      });
      const { sender } = chromium.extension;
      const tabId = await chromium.extension.tabIdOf(chromium.page);
      await chromium.page.setViewport(deviceScaleFactor === 1 ? null : { width: 800, height: 600, deviceScaleFactor });
      await sender.evaluate(`chrome.tabs.setZoom(${tabId}, ${zoom})`);
      await click(panel, 'Attach screenshot');
      const picture = await panel.waitForSelector('img.screenshot');
      await sender.evaluate(`chrome.tabs.setZoom(${tabId}, 1)`);
      const shares = await picture!.evaluate(async (image) => {
        await image.decode();
        const { naturalWidth: width, naturalHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        const redIn = (...area: [number, number, number, number]) =>
          new Uint32Array(context.getImageData(...area).data.buffer).map((pixel) => Number(pixel === 0xff0000ff));
        const [row, column] = [redIn(0, height >> 1, width, 1), redIn(width >> 1, 0, 1, height)];
        return [
          row.indexOf(1) / width,
          row.lastIndexOf(1) / width,
          column.indexOf(1) / height,
          column.lastIndexOf(1) / height,
        ];
      });
      expect(shares).toEqual([24 / 148, 124 / 148, 24 / 88, 64 / 88].map((share) => expect.closeTo(share, 1.3)));
      expect((await exportAs(chromium, panel, 'HTML report')).text).toContain('<img src="data:image/png;base64,');
    },
  );

  test('can be deleted, and so can all data', async () => {
    const { panel } = await start(HEADER);
    await click(panel, 'Mark as fail');
    await startAudit(panel);
    await eventually(() => statusesIn(panel)).toHaveLength(2);
    const kinds = async () =>
      Object.keys(await storedRecords(chromium)).map((key) => key.split(':').slice(0, 3).join(':'));
    await click(panel, 'Delete audit');
    await click(panel, 'Delete');
    await eventually(kinds).toEqual(['in::verdict', 'setting:activeAudit']);
    await click(panel, 'Delete all data');
    await click(panel, 'Delete');
    await eventually(kinds).toEqual([]);
  });
});

describe('export', () => {
  test('without an audit it gives the current page, with its advisories', async () => {
    const { panel } = await start(`${HEADER}<input aria-label="Query" placeholder="Search the shop">`);
    await clickRow(panel, 'Search the shop');
    await click(panel, 'Mark as fail');
    await eventually(() => rowsOf(panel)).toEqual(['fail Menu', 'cantTell X', 'fail Search the shop']);
    await eventually(() => badgeOf(chromium)).toBe('2');
    const { name, text } = await exportAs(chromium, panel, 'JSON');
    const [page] = JSON.parse(text).pages;
    expect(name).toMatch(/^label-in-name-Test-page-\d{4}-\d\d-\d\d\.json$/);
    expect(page?.findings.map(({ details }: any) => details?.path)).toEqual([['#close'], ['#menu']]);
    expect(page?.advisories).toMatchObject([{ finding: { kind: 'PLACEHOLDER_NOT_IN_NAME' }, outcome: 'fail' }]);
  });

  test.each([false, true])('no secret reaches storage or any format (audit: %s)', async (hasAudit) => {
    const html = `<span id="l">Password <input type="password" value="SECRET1"></span><button aria-labelledby="l">Reveal</button>
      <label>Town <input aria-label="City" value="SECRET2" data-value="SECRET2"></label><label>Bio <textarea aria-label="About">SECRET3</textarea></label>
      <a href="/out?token=SECRET4" aria-label="End">Sign out <select><option>SECRET5</select></a>
      <div style="height:20000px"></div><iframe loading="lazy" src="http://user:SECRET6@localhost:1/?key=SECRET7"></iframe>`;
    const { panel } = await start('');
    await chromium.page.goto(
      `${chromium.site.publish({ document: html })}?session=SECRET8#access_token=SECRET9`.replace(
        '//',
        '//user:SECRET0@',
      ),
    );
    await eventually(() => textOf(panel)).toContain('Not scanned yet');
    await scanIn(panel);
    await click(panel, 'Mark as fail');
    if (hasAudit) await startAudit(panel);
    for (const format of ['HTML report', 'CSV', 'JSON', 'EARL']) {
      const { name, text } = await exportAs(chromium, panel, format);
      expect(text).toContain('Sign out');
      expect((name + text).match(/SECRET\d/g)).toBeNull();
    }
    expect(JSON.stringify(await storedRecords(chromium)).match(/SECRET\d/g)).toBeNull();
  });
});
