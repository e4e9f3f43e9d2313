import { expect, test } from 'vitest';
import { openPopup, pressShortcut } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import { badgeOf, click, clickRow, eventually, overlayOf, rowsOf, textOf } from '../support/ui';

const chromium = useChromium();

test('one click scans, lists, highlights and shows the manual steps', async () => {
  await chromium.open('<button aria-label="Close">X</button><button aria-label="Open">Menu</button>');
  const popup = await openPopup(chromium.page, chromium.extension);
  await eventually(() => rowsOf(popup)).toEqual(['fail Menu', 'cantTell X']);
  await eventually(() => badgeOf(chromium)).toBe('1');
  await clickRow(popup, 'X');
  await eventually(() => textOf(popup, '.details')).toMatch(
    /Suggested answer: pass[^]*Read the accessible name[^]*Passes when[^]*Fails when/,
  );
  await eventually(async () => (await overlayOf(chromium.page)).boxes).toHaveLength(1);
  await popup.close();
  await eventually(() => chromium.page.$('[data-label-in-name]')).toBeNull();
});

test('the badge marks that only questions remain, until they are answered', async () => {
  await chromium.open('<button aria-label="Close">X</button>');
  const popup = await openPopup(chromium.page, chromium.extension);
  await eventually(() => badgeOf(chromium)).toBe('?');
  await click(popup, 'Mark as pass');
  await eventually(() => badgeOf(chromium)).toBe('');
  await popup.close();
});

test('a browser page gets the reason and what to do', async () => {
  await chromium.page.goto('chrome://version/');
  const popup = await openPopup(chromium.page, chromium.extension);
  await eventually(() => textOf(popup, 'main')).toContain('Open a web page');
  expect(await textOf(popup, 'h2')).toBe('This page cannot be scanned');
  await popup.close();
});

test('with nothing open, the badge outlasts a jump within the page but not a change of route', async () => {
  await chromium.open('<button aria-label="Open">Menu</button>');
  await pressShortcut(chromium.page, chromium.extension);
  await eventually(() => badgeOf(chromium)).toBe('1');
  await chromium.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300, (location.hash = 'a'))));
  expect(await badgeOf(chromium)).toBe('1');
  await chromium.page.evaluate(() => history.pushState(null, '', '/next'));
  await eventually(() => badgeOf(chromium)).toBe('');
});
