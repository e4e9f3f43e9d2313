import { afterEach, expect, test } from 'vitest';
import { closePopup, openPopup } from '../../scripts/browser/firefox-ui';
import { FAILING, IN_DOUBT, labelsIn, textOf, useFirefox } from '../support/firefox';
import { eventually } from '../support/ui';

const firefox = useFirefox();
afterEach(() => closePopup(firefox.extension));

test('the button starts out on the toolbar', async () => {
  const settings = await firefox.extension.sender.evaluate('browser.action.getUserSettings()');
  expect(settings).toEqual({ isOnToolbar: true });
});

test('scans as it opens, at its full size', async () => {
  await firefox.open(FAILING + IN_DOUBT);
  const popup = await openPopup(firefox.page, firefox.extension);
  await eventually(() => labelsIn(popup)).toEqual(['Place order', 'E-mail']);
  await eventually(() => popup.evaluate('[innerWidth, innerHeight]')).toEqual([460, 580]);
  await eventually(firefox.badge).toBe('1');
});

test('copies, takes a verdict, and takes its highlight down once it has closed', async () => {
  await firefox.open(FAILING + IN_DOUBT);
  const popup = await openPopup(firefox.page, firefox.extension);
  await popup.click('Copy selector');
  await eventually(firefox.clipboard).toBe('#order');
  await popup.click('E-mail');
  await eventually(firefox.overlay).toHaveLength(1);
  await popup.click('Mark as fail');
  await eventually(firefox.badge).toBe('2');
  expect(await firefox.overlay()).toHaveLength(1);
  await closePopup(firefox.extension);
  await eventually(firefox.overlay).toEqual([]);
});

test('wakes a suspended background script', async () => {
  await firefox.open(FAILING);
  await firefox.suspendBackground();
  const popup = await openPopup(firefox.page, firefox.extension);
  await eventually(() => labelsIn(popup)).toEqual(['Place order']);
});

test('says why a page cannot be scanned', async () => {
  await firefox.enterAddress('about:license');
  const popup = await openPopup(firefox.page, firefox.extension);
  await eventually(() => textOf(popup, 'main')).toContain('Browsers keep extensions out of their own pages');
});
