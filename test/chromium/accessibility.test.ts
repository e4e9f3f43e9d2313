import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Frame, Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import {
  clickIn,
  openPanel,
  openPopup,
  openSidebar,
  selectInElements,
  setDevToolsTheme,
  undockDevTools,
} from '../../scripts/browser/chromium-ui';
import { publishDemo } from '../../scripts/demo/demo';
import { LANGUAGES, type Locale } from '../../src/i18n/catalogue';
import { useChromium } from '../support/chromium';
import { eventually, exportAs, importFile, scanIn, textOf } from '../support/ui';

const chromium = useChromium();
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const LOCALES = Object.keys(LANGUAGES) as Locale[];

async function axeViolations(surface: Frame | Page) {
  if (!(await surface.evaluate('"axe" in window'))) await surface.evaluate(`${AXE};0`);
  return surface.evaluate(`axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true }, 'label-content-name-mismatch': { enabled: true } } })
    .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => [id, target, failureSummary].join(' '))))`);
}

/** No content script may enter an extension's page, so our own rule gets a copy of it. */
async function ownFindings(surface: Frame | Page, copy: Page) {
  const document = await surface.evaluate(() => {
    const rules = [...window.document.styleSheets].flatMap(({ cssRules }) =>
      [...cssRules].map(({ cssText }) => cssText),
    );
    return `<!doctype html><html lang="${window.document.documentElement.lang}"><style>${rules.join('')}</style>${window.document.body.outerHTML}`;
  });
  await copy.goto(chromium.site.publish({ document }));
  const { findings, unscanned } = await chromium.extension.send(copy, 'scan');
  return [...findings.filter(({ outcome }) => outcome !== 'pass'), ...unscanned];
}

/** Checks the present state in every language, and in both themes. A language changes no colour, so the two take turns. */
function checker(surface: Frame | Page, copy: Page, setTheme: (theme: 'light' | 'dark') => Promise<unknown>) {
  return async (state: string, selector: string) => {
    await surface.waitForSelector(selector);
    for (const [index, locale] of LOCALES.toReversed().entries()) {
      await chromium.extension.send(copy, 'setLocale', { locale });
      await surface.waitForSelector(`html[lang=${locale}] ${selector}`);
      await setTheme(index % 2 ? 'dark' : 'light');
      expect(await axeViolations(surface), `${state} in ${locale}`).toEqual([]);
      expect(
        await surface.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        `${state} in ${locale} overflows`,
      ).toBeLessThanOrEqual(0);
      expect(await ownFindings(surface, copy), `${state} in ${locale}`).toEqual([]);
    }
  };
}

async function withCopyTab() {
  const copy = await chromium.browser.newPage();
  await copy.goto(chromium.site.publish(''));
  await chromium.page.bringToFront();
  return copy;
}

const LAZY = '<div style="height:20000px"></div><iframe loading="lazy" src="/late"></iframe>';

test('the checks themselves see a fault put into the popup', async () => {
  const copy = await withCopyTab();
  const popup = await openPopup(chromium.page, chromium.extension);
  await popup.$eval('.primary', (button) => (button.ariaLabel = 'Go'));
  expect(await axeViolations(popup)).toEqual([expect.stringContaining('label-content-name-mismatch')]);
  expect(await ownFindings(popup, copy)).toMatchObject([{ outcome: 'fail', visibleLabel: 'Scan' }]);
  await popup.close();
});

test('the popup', { timeout: 180_000 }, async () => {
  const copy = await withCopyTab();
  for (const [state, url, selector] of [
    ['findings', publishDemo(chromium.site), '.details code'],
    [
      'a question and an unscanned frame',
      chromium.site.publish(`<button aria-label="Close">X</button>${LAZY}`),
      '.steps',
    ],
    ['all passing', chromium.site.publish('<button aria-label="Go on">Go</button>'), '.empty.pass'],
    ['unreadable', 'chrome://version/', '.empty.cantTell'],
  ] as const) {
    await chromium.page.goto(url);
    const popup = await openPopup(chromium.page, chromium.extension);
    await checker(popup, copy, (value) => popup.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]))(
      state,
      selector,
    );
    await popup.close();
  }
});

test('the panel, its report and the sidebar', { timeout: 600_000 }, async () => {
  const { page, site, extension } = chromium;
  const copy = await withCopyTab();
  await page.goto(publishDemo(site));
  const { panel, window } = await openPanel(page, extension);
  const themeOf = (surface: Frame) => async (theme: 'light' | 'dark') => {
    await setDevToolsTheme(window, theme);
    await surface.waitForSelector(`html[data-theme=${theme}]`);
  };
  const check = checker(panel, copy, themeOf(panel));
  const press = (selector: string) => clickIn(panel, selector);

  await window.setViewport({ width: 360, height: 700 });
  await undockDevTools(window);
  await check('not scanned', '.empty');
  await scanIn(panel);
  await press('::-p-aria(Try fix)');
  await check('a failure with its fix on trial, narrow', '.trial');
  await window.setViewport({ width: 1100, height: 1400 });
  await press('::-p-aria(Group identical)');
  await press('::-p-text(Read more)');
  await press('::-p-aria(Mark as fail)');
  await press('.places summary');
  await press('::-p-aria(Attach screenshot)');
  await check('a decided group with a screenshot', 'img.screenshot');
  await page.$eval('[aria-label=Close]', (button) => button.remove());
  await press('#row-16');
  await check('a question whose control has gone', '.details > .notice');
  await window.keyboard.press('End');
  await check('an advisory with its picture', '.label-picture');
  await press('#tab-audit');
  await check('no audit', '.audit .empty');
  await importFile(panel, 'package.json');
  await press('[popovertarget]');
  await check('a problem and the export menu', ':popover-open');
  await window.keyboard.press('Escape');
  await importFile(panel, 'test/fixtures/backup-v1.json');
  await press('.page-history summary');
  await check('an audit', '.page-history table');
  await press('::-p-aria(Rename page)');
  await check('a page’s name being changed', 'dialog[open] input');
  await window.keyboard.press('Escape');

  await copy.goto(site.publish({ document: (await exportAs(chromium, panel, 'HTML report')).text }));
  await copy.setBypassCSP(true);
  expect(await axeViolations(copy)).toEqual([]);

  await press('::-p-aria(Delete all data)');
  await check('a confirmation', 'dialog[open]');
  await press('dialog[open] .primary');
  await press('#tab-findings');
  await chromium.open(LAZY);
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  await scanIn(panel);
  await check('nothing applicable, with an unscanned frame', '.unscanned');

  await press('::-p-aria(Watch)');
  await check('watching', '[aria-pressed=true]');
  await press('::-p-aria(Watch)');
  // Holds the report back, so that the state lasts as long as its check.
  await panel.evaluate(
    `{ const send = browser.runtime.sendMessage; browser.runtime.sendMessage = (message) => (message.type === 'scan' ? new Promise(() => {}) : send(message)); }`,
  );
  await press('header .primary');
  await check('scanning', '.empty.busy');

  await chromium.open('<button aria-label="Open">Menu</button>');
  const sidebar = await openSidebar(window);
  await selectInElements(window, page.url(), `document.querySelector('button')`);
  await checker(sidebar, copy, themeOf(sidebar))('the sidebar', '.comparison');
});
