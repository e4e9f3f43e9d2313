import type { RequestListener } from 'node:http';
import { describe, expect, test } from 'vitest';
import {
  openPanel,
  openSidebar,
  pressShortcut,
  selectInElements,
  showDevToolsPanel,
} from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import {
  badgeOf,
  click,
  clickRow,
  clipboardOf,
  eventually,
  named,
  overlayOf,
  rowsOf,
  scanIn,
  storedRecords,
  textOf,
  usePanel,
} from '../support/ui';

const chromium = useChromium();
const start = usePanel(chromium);

const MIXED = `<button aria-label="Pay now">Pay</button> <button aria-label="Close">X</button>
  <button id="menu" aria-label="Open navigation" class="wide">Menu</button> <a href="#a" aria-label="Article">More</a> <a href="#b" aria-label="Article">More</a>`;

describe('the list', () => {
  test('has failures first, with passes one click away, and stores nothing', async () => {
    const { panel } = await start(MIXED, { isScanned: false });
    expect(await textOf(panel)).toContain('Not scanned yet');
    await click(panel, 'Scan');
    await eventually(() => rowsOf(panel)).toEqual(['fail Menu', 'fail More', 'fail More', 'cantTell X']);
    expect(await textOf(panel, '[role=status]')).toBe('Scan finished. 3 failed, 1 to review, 1 passed.');
    await click(panel, 'Pass 1', 'checkbox');
    expect((await rowsOf(panel)).at(-1)).toBe('pass Pay');
    await eventually(() => badgeOf(chromium)).toBe('3');
    expect(await storedRecords(chromium)).toEqual({});
  });

  test('is searched, grouped and walked by keyboard', async () => {
    const { panel, window } = await start(MIXED);
    await click(panel, 'Group identical', 'checkbox');
    expect(await rowsOf(panel)).toEqual(['fail Menu', 'fail More [×2]', 'cantTell X']);
    await panel.focus('[role=listbox]');
    await window.keyboard.press('ArrowDown');
    await eventually(() => textOf(panel, '.details')).toMatch(/1 of 2[^]*a:nth-child\(4\)/);
    await click(panel, 'Next identical control');
    await eventually(() => textOf(panel, '.details')).toMatch(/2 of 2[^]*a:nth-child\(5\)/);
    await panel.type(named('Search', 'searchbox'), 'NAVIG');
    expect(await rowsOf(panel)).toEqual(['fail Menu']);
  });

  test('Escape closes a menu or dialog and leaves the note; arrows pass a tab without opening it', async () => {
    const { panel, window } = await start(MIXED);
    const focused = () => panel.evaluate(() => document.activeElement?.id || document.activeElement?.className);
    await panel.focus('[role=listbox]');
    await window.keyboard.press('n');
    expect(await focused()).toBe('note');
    await window.keyboard.press('Escape');
    expect(await focused()).toBe('list');
    await panel.focus('#tab-findings');
    await window.keyboard.press('ArrowRight');
    expect([await focused(), await textOf(panel, '[role=tab][aria-selected=true]')]).toEqual(['tab-audit', 'Findings']);
    await window.keyboard.press('Enter');
    for (const opener of ['Export', 'Delete all data']) {
      await click(panel, opener);
      await panel.waitForSelector(':popover-open, :modal');
      await window.keyboard.press('Escape');
      expect(await panel.$(':popover-open, :modal')).toBeNull();
    }
  });

  test('switches language without a rescan', async () => {
    const { panel } = await start(MIXED);
    await clickRow(panel, 'X');
    await chromium.page.evaluate(() => document.querySelector('#menu')!.remove());
    await panel.select(named('Language', 'combobox'), 'ja');
    await eventually(() => textOf(panel, '.steps')).toContain('アクセシブルな名前');
    expect(await rowsOf(panel)).toHaveLength(4);
    expect(await panel.evaluate(() => document.documentElement.lang)).toBe('ja');
  });

  test.each([
    ['a new document', () => chromium.open('<p>Next')],
    ['a new route', () => chromium.page.evaluate(() => history.pushState(null, '', '/next'))],
  ])('is cleared by %s, and so is the badge', async (_, navigate) => {
    const { panel } = await start(MIXED);
    await chromium.page.evaluate(() => (location.hash = 'a'));
    await eventually(() => badgeOf(chromium)).toBe('3');
    expect(await rowsOf(panel)).toHaveLength(4);
    await navigate();
    await eventually(() => textOf(panel)).toContain('Not scanned yet');
    await eventually(() => badgeOf(chromium)).toBe('');
  });

  test('shows a scan that began after a navigation, even if it hears of the navigation later', async () => {
    const { panel } = await start(MIXED);
    // The panel is held in a request while the page navigates. Then it takes the click first, and that news after it.
    const wait: RequestListener = async (_, response) => {
      await chromium.open('<button aria-label="Go">Send</button>');
      response.end();
    };
    await panel.evaluate(
      (url) => {
        const request = new XMLHttpRequest();
        request.open('GET', url, false);
        request.send();
        document.querySelector<HTMLElement>('.primary')!.click();
      },
      `${chromium.site.publish({ frames: { wait } })}wait`,
    );
    await eventually(() => rowsOf(panel)).toEqual(['fail Send']);
  });

  test('keeps page text as text', async () => {
    const { panel } = await start('<button aria-label="&lt;b>{x}">&lt;img src=x onerror=alert(1)></button>');
    expect(await rowsOf(panel)).toEqual(['fail <img src=x onerror=alert(1)>']);
    expect(await panel.$('main img')).toBeNull();
  });

  test('shows a scan made with the shortcut, even before it opened', async () => {
    await chromium.open(`${MIXED}<input autofocus onblur="this.remove()">`);
    const press = () => pressShortcut(chromium.page, chromium.extension);
    await press();
    await eventually(() => badgeOf(chromium)).toBe('3');
    expect(await chromium.page.evaluate(() => document.activeElement?.localName)).toBe('input');
    const { panel } = await openPanel(chromium.page, chromium.extension);
    await eventually(() => rowsOf(panel)).toHaveLength(4);
    await chromium.page.evaluate(() => document.querySelector('#menu')!.remove());
    await press();
    await eventually(() => rowsOf(panel)).toEqual(['fail Menu [Gone]', 'fail More', 'fail More', 'cantTell X']);
  });
});

describe('highlighting', () => {
  const distanceTo = async (selector: string) => {
    const [box] = (await overlayOf(chromium.page)).boxes;
    const { x, y, width, height } = (await (await chromium.page.$(selector))!.boundingBox())!;
    return box ? Math.hypot(box.x + box.width / 2 - x - width / 2, box.y + box.height / 2 - y - height / 2) : Infinity;
  };

  test('scrolls to the control, follows it, shifts nothing, and says when it has gone', async () => {
    const { panel } = await start(
      '<div style="height:3000px"></div><button id="far" aria-label="Go">Send</button><div style="height:3000px"></div>',
    );
    const height = await chromium.page.evaluate(() => document.documentElement.scrollHeight);
    await clickRow(panel, 'Send');
    await eventually(() => distanceTo('#far')).toBeLessThan(1);
    expect(await (await chromium.page.$('#far'))!.isIntersectingViewport()).toBe(true);
    await chromium.page.$eval('#far', (button) => button.setAttribute('style', 'margin-left:200px'));
    await eventually(() => distanceTo('#far')).toBeLessThan(1);
    expect(await chromium.page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    await chromium.page.$eval('#far', (button) => button.remove());
    await clickRow(panel, 'Send');
    await eventually(() => textOf(panel, '.details')).toContain('no longer on the page');
  });

  test('numbers are above a modal dialog, select their finding, and go on Escape', async () => {
    const { panel } = await start(
      `${MIXED}<dialog id="d"><button aria-label="Dismiss" onclick="d.remove()">Got it</button></dialog><script>d.showModal()</script>`,
    );
    await click(panel, 'Highlight all');
    await eventually(async () => (await overlayOf(chromium.page)).numbers.map(({ text }) => text)).toEqual([
      '✕ 1',
      '✕ 2',
      '✕ 3',
      '✕ 4',
      '? 5',
    ]);
    const { x, y } = (await overlayOf(chromium.page)).numbers[3]!;
    const pixel = await chromium.page.screenshot({
      clip: { x: x + 2, y: y + 8, width: 1, height: 1 },
      encoding: 'base64',
      captureBeyondViewport: false,
    });
    const color = await chromium.extension.sender.evaluate(async (png) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob()), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data];
    }, pixel);
    expect(color).toEqual([0xc5, 0x22, 0x1f, 255]);
    await chromium.page.mouse.click(x + 6, y + 6);
    await eventually(() => textOf(panel, '.comparison')).toContain('Got it');
    await chromium.page.keyboard.press('Escape');
    await eventually(() => chromium.page.$('[data-label-in-name]')).toBeNull();
    await eventually(() => panel.$eval(named('Highlight all'), (button) => button.ariaPressed)).toBe('false');
  });

  test('boxes keep within scrolling containers, and go when DevTools closes', async () => {
    const rows = ['One', 'Two', 'Three'].map(
      (label) => `<p style="height:100px;margin:0"><button aria-label="Go">${label}</button>`,
    );
    const { panel, window } = await start(`<div id="pane" style="height:80px;overflow:auto">${rows.join('')}</div>`);
    const numbers = async () => (await overlayOf(chromium.page)).numbers.map(({ text }) => text);
    await click(panel, 'Highlight all');
    await eventually(numbers).toEqual(['✕ 1']);
    await chromium.page.$eval('#pane', (pane) => pane.scrollTo(0, 200));
    await eventually(numbers).toEqual(['✕ 3']);
    await window.close();
    await eventually(() => chromium.page.$('[data-label-in-name]')).toBeNull();
  });
});

test('a fix is copied, tried and undone exactly', async () => {
  const { panel } = await start('<button aria-label="Save" class="a" id="b">Save as draft</button>');
  const markup = () => chromium.page.evaluate(() => document.body.innerHTML);
  const before = await markup();
  await click(panel, 'Try fix');
  await eventually(() => rowsOf(panel)).toEqual(['pass Save as draft [Trying fix]']);
  expect(await markup()).toBe('<button class="a" id="b">Save as draft</button>');
  await scanIn(panel);
  await click(panel, 'Undo fix');
  await eventually(() => rowsOf(panel)).toEqual(['fail Save as draft']);
  expect(await markup()).toBe(before);
  await click(panel, 'Copy fix');
  await eventually(() => textOf(panel, '[role=status]')).toBe('Copied.');
  expect(await clipboardOf(chromium)).toBe('<button class="a" id="b">');
});

describe('with the Elements panel', () => {
  const NESTED = {
    html: `<nav id="top"><button id="menu" aria-label="Open"><b>Menu</b></button></nav><button aria-label="Go">Send</button>
      <section id="shop"><iframe id="pay" src="{{cross}}/pay"></iframe></section>`,
    frames: {
      pay: '<div id="host"><template shadowrootmode="closed"><button aria-label="Submit">Pay now</button></template></div><p><a href="#h" aria-label="Support">Help</a>',
    },
  };
  const frameUrl = () => chromium.page.frames()[1]!.url();

  test('a control in a closed root in another origin’s frame is revealed, and its selector copied', async () => {
    const { panel, window } = await start(NESTED);
    await clickRow(panel, 'Pay now');
    await eventually(() => textOf(panel, '.details')).toContain('#pay >>> #host >>> :host > button');
    await click(panel, 'Copy selector');
    await eventually(() => textOf(panel, '[role=status]')).toBe('Copied.');
    await click(panel, 'Reveal in Elements');
    const selected = `import('./panels/elements/elements.js').then((module) => module.ElementsPanel.ElementsPanel.instance().selectedDOMNode()?.getAttribute('aria-label'))`;
    await eventually(() => window.evaluate(selected)).toBe('Submit');
    expect(await clipboardOf(chromium)).toBe('#pay >>> #host >>> :host > button');
  });

  test('only the selected element is scanned, in whichever frame it is', async () => {
    const { panel, window, panelId } = await start(NESTED);
    for (const [url, selector, rows] of [
      [chromium.page.url(), '#top', ['fail Menu']],
      [frameUrl(), 'p', ['fail Help']],
      [chromium.page.url(), '#top', ['fail Menu']],
      [chromium.page.url(), '#shop', ['fail Pay now', 'fail Help']],
    ] as const) {
      await selectInElements(window, url, `document.querySelector('${selector}')`);
      await showDevToolsPanel(window, panelId);
      await click(panel, 'Scan selected element');
      await eventually(() => rowsOf(panel)).toEqual(rows);
    }
    expect(await textOf(panel)).toContain('Only the selected element was scanned');
    expect(await badgeOf(chromium)).toBe('4');
  });

  test('the sidebar shows the control that is selected', async () => {
    const { window } = await start(NESTED, { isScanned: false });
    const sidebar = await openSidebar(window);
    await selectInElements(window, chromium.page.url(), `document.querySelector('b')`);
    await eventually(() => textOf(sidebar)).toMatch(/Fail[^]*Menu[^]*Open/);
    await selectInElements(window, chromium.page.url(), `document.querySelector('nav')`);
    await eventually(() => textOf(sidebar)).toContain('The rule does not apply here');
  });
});
