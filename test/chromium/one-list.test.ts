import { expect, test } from 'vitest';
import { clickIn, pressShortcut } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import {
  badgeOf,
  click,
  clickRow,
  eventually,
  exportAs,
  named,
  rowsOf,
  scanIn,
  startAudit,
  startRetest,
  textOf,
  usePanel,
} from '../support/ui';

// Findings and advisories are one list, and count alike.

const chromium = useChromium();
const start = usePanel(chromium);

const FIELD = '<p><input aria-label="Query" placeholder="Search the shop">';
const NOT_FIRST = '<p><button aria-label="Quick save">Save</button>';
const logo = (color: string) =>
  `<a href="#"><img alt="" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='150' height='40' style='background:${color}'/>"></a>`;

const pageOutcomeIn = (earl: string) => JSON.parse(earl)['@graph'].at(-2).result.outcome;

test('an advisory needs review, and is a failure everywhere once it is confirmed', async () => {
  const { panel } = await start(FIELD);
  expect(await panel.$$eval('[role=tab]', (tabs) => tabs.map(({ textContent }) => textContent))).toEqual([
    'Findings',
    'Audit',
  ]);
  expect(await textOf(panel, '.outcome-filters')).toBe('Fail 0 Needs review 1 Pass 0');
  expect(await badgeOf(chromium)).toBe('?');
  await startAudit(panel);
  await scanIn(panel);
  expect(pageOutcomeIn((await exportAs(chromium, panel, 'EARL')).text)).toBe('earl:cantTell');

  await click(panel, 'Mark as fail');
  await eventually(() => badgeOf(chromium)).toBe('1');
  expect(pageOutcomeIn((await exportAs(chromium, panel, 'EARL')).text)).toBe('earl:failed');
  expect((await exportAs(chromium, panel, 'HTML report')).text).toContain('1 failed, 0 to review, 0 passed.');
  await click(panel, 'Audit', 'tab');
  await eventually(() => textOf(panel, '.audit-summary')).toContain('1 failed, 0 to review');

  await startRetest(panel);
  await chromium.page.$eval('input', (input) => (input.ariaLabel = 'Search the shop'));
  await scanIn(panel);
  expect((await exportAs(chromium, panel, 'HTML report')).text).toMatch(/0 failed, 0 to review[^]*<h2>Fixed/);
});

test('the shortcut gathers advisories, with no panel open', async () => {
  await chromium.open(FIELD);
  await pressShortcut(chromium.page, chromium.extension);
  await eventually(() => badgeOf(chromium)).toBe('?');
});

test('best practice is listed on request, and never counted or reported, whatever its verdict', async () => {
  const { panel } = await start(NOT_FIRST);
  expect(await rowsOf(panel)).toEqual([]);
  await clickIn(panel, named('Best practice 1', 'checkbox'));
  await clickRow(panel, 'Save');
  await click(panel, 'Mark as fail');
  await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
  expect(await textOf(panel, '.outcome-filters')).toBe('Fail 0 Needs review 0 Pass 1 Best practice 1');
  expect(await badgeOf(chromium)).toBe('');
  for (const format of ['EARL', 'CSV', 'HTML report'])
    expect((await exportAs(chromium, panel, format)).text).not.toMatch(/LABEL_NOT_FIRST|best practice|earl:failed/);
  expect(JSON.parse((await exportAs(chromium, panel, 'JSON')).text).verdicts).toHaveLength(1);
});

test('a control that passes the rule and has an advisory is counted once', async () => {
  const { panel } = await start('<input placeholder="Find a recipe" aria-labelledby="go"><button id="go">Go</button>');
  expect(await textOf(panel, '.outcome-filters')).toBe('Fail 0 Needs review 1 Pass 0');
  expect((await exportAs(chromium, panel, 'HTML report')).text).toContain('0 failed, 1 to review, 0 passed.');
});

test('a watch collects advisories, and a control that is enabled keeps its row', async () => {
  const { panel } = await start(`<button disabled aria-label="Submit">Save</button><div hidden>${FIELD}</div>`, {
    isScanned: false,
  });
  await click(panel, 'Watch');
  await eventually(() => panel.$('[aria-pressed=true]')).not.toBeNull();
  await eventually(() => rowsOf(panel)).toEqual(['cantTell Save']);
  await chromium.page.$eval('div', (div) => (div.hidden = false));
  await eventually(() => rowsOf(panel)).toEqual(['cantTell Save', 'cantTell Search the shop']);
  await chromium.page.$eval('button', (button) => (button.disabled = false));
  await eventually(() => rowsOf(panel)).toEqual(['fail Save', 'cantTell Search the shop']);
});

test('a picture link shows its picture, has a verdict of its own, and is reported with the picture', async () => {
  const { panel } = await start(`${logo('red')}<p style="margin-top:3000px">${logo('blue')}`);
  const shownColor = () =>
    panel.evaluate(async () => {
      const image = document.querySelector<HTMLImageElement>('.label-picture');
      if (!image) return undefined;
      await image.decode();
      const context = new OffscreenCanvas(2, 1).getContext('2d')!;
      context.drawImage(image, 0, 0, 2, 1);
      const [red = 0, , blue = 0] = context.getImageData(0, 0, 1, 1).data;
      return `${image.naturalWidth}×${image.naturalHeight} ${red > blue ? 'red' : 'blue'}`;
    });
  await eventually(shownColor).toMatch(/^15[01]×4[01] red$/);
  await clickIn(panel, '#row-1');
  await eventually(shownColor).toMatch(/^15[01]×4[01] blue$/);
  await click(panel, 'Mark as fail');
  await eventually(() => textOf(panel, '[role=status]')).toBe('Marked as fail.');
  expect(await rowsOf(panel)).toEqual(['cantTell words in a picture', 'fail words in a picture']);
  expect((await exportAs(chromium, panel, 'HTML report')).text.match(/<img src="data:image\/png/g)).toHaveLength(1);
});

test('a picture link that is failed unseen gets its picture too, and is fixed by a name', async () => {
  const { panel, window } = await start(`<p style="margin-top:3000px">${logo('blue')}`, { isScanned: false });
  await startAudit(panel);
  await scanIn(panel);
  await panel.focus('[role=listbox]');
  await window.keyboard.press('f');
  await eventually(() => textOf(panel, '[role=status]')).toContain('Marked as fail.');
  const report = (await exportAs(chromium, panel, 'HTML report')).text;
  expect(report).toMatch(/shows words that its name lacks[^]*<img src="data:image\/png/);

  await startRetest(panel);
  await chromium.page.$eval('img', (image) => (image.alt = 'Norvik'));
  await scanIn(panel);
  expect((await exportAs(chromium, panel, 'HTML report')).text).toMatch(/0 failed, 0 to review[^]*<h2>Fixed/);
});

test('what covers a picture is not shown in its place', async () => {
  const { panel } = await start(`${logo('red')}<div style="position:fixed;inset:0;background:white">Cookies</div>`);
  await eventually(() => textOf(panel, '.comparison')).toContain('covers the picture');
  expect(await panel.$('.label-picture')).toBeNull();
  await chromium.page.$eval('div', (cover) => cover.remove());
  await click(panel, 'Show the picture');
  await eventually(() => panel.$('.label-picture')).not.toBeNull();
});
