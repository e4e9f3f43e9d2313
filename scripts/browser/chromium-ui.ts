import type { Frame, Page } from 'puppeteer-core';
import type { Extension } from './chromium';

// Puppeteer has no API for DevTools' panels, so these calls go to DevTools' own modules.
const INSPECTOR_VIEW = `(await import('./ui/legacy/legacy.js')).InspectorView.InspectorView.instance()`;

export interface DevTools {
  window: Page;
  /** The extension's panel. */
  panel: Frame;
}

export async function showDevToolsPanel(window: Page, id: string): Promise<void> {
  await window.evaluate(`(async () => { await ${INSPECTOR_VIEW}.showPanel(${JSON.stringify(id)}); })()`);
}

/** Opens DevTools on a page and shows the extension's panel. */
export async function openPanel(page: Page, { id }: Extension): Promise<DevTools> {
  const window = await page.openDevTools();
  await window.waitForFrame((frame) => frame.url() === `chrome-extension://${id}/src/devtools/devtools.html`);
  const panelId = await window.waitForFunction(
    `(async () => ${INSPECTOR_VIEW}.tabbedPane.tabIds().find((tab) => tab.includes('${id}')))()`,
    { polling: 50 },
  );
  await showDevToolsPanel(window, String(await panelId.jsonValue()));
  const panel = await window.waitForFrame((frame) => frame.url().endsWith('/panel.html'));
  await panel.waitForSelector('main');
  return { window, panel };
}

/** Clicks the toolbar button. */
export async function openPopup(page: Page, { id }: Extension): Promise<Page> {
  const browser = page.browser();
  const known = new Set(browser.targets());
  const extension = (await browser.extensions()).get(id);
  if (!extension) throw new Error('The extension is not installed.');
  await page.bringToFront();
  await page.triggerExtensionAction(extension);
  const target = await browser.waitForTarget(
    (candidate) => !known.has(candidate) && candidate.url().endsWith('/popup.html'),
  );
  const popup = await target.asPage();
  await popup.waitForSelector('main');
  return popup;
}
