import { expect, test } from 'vitest';
import { Extension } from '../../scripts/browser/chromium';
import { filesHolding } from '../support/disk';
import { openPanel, selectInElements, showDevToolsPanel } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import { click, eventually, pause, rowsOf, startAudit, startWatch, textOf, useFolder } from '../support/ui';

const profile = useFolder();
const chromium = useChromium({ userDataDir: profile });

test('a private window watches, scans a selection and audits, writes nothing to disk, and forgets when it closes', async () => {
  const { browser, site } = chromium;
  const settings = await browser.newPage();
  await settings.goto('chrome://extensions/');
  await settings.evaluate(`chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })`);
  await settings.evaluate(
    `chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${chromium.extension.id}', incognitoAccess: true })`,
  );
  await settings.close();
  chromium.extension = await Extension.install(browser);
  await chromium.extension.send(chromium.page, 'createAudit', { name: 'Qxordinary' });

  async function openPrivately() {
    const url = site.publish('<nav><button aria-label="Open">Qxprivate</button></nav>');
    await chromium.extension.sender.evaluate(`chrome.windows.create({ incognito: true, url: '${url}' })`);
    const page = await (await browser.waitForTarget((target) => target.url() === url)).asPage();
    return { page, ...(await openPanel(page, chromium.extension)) };
  }
  const { page, panel, window, panelId } = await openPrivately();
  await startAudit(panel, 'Qxprivate');
  await selectInElements(window, page.url(), `document.querySelector('nav')`);
  await showDevToolsPanel(window, panelId);
  await click(panel, 'Scan selected element');
  await eventually(() => rowsOf(panel)).toEqual(['fail Qxprivate']);
  await startWatch(panel);
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '<button aria-label="Go">Later</button>')`);
  await eventually(() => rowsOf(panel)).toEqual(['fail Qxprivate', 'fail Later']);
  await click(panel, 'Mark as pass');
  await click(panel, 'Audit', 'tab');
  await eventually(() => textOf(panel, '.audit')).toMatch(
    /^In a private window(?!.*Qxordinary).*1 failed, 0 to review, 1 passed/,
  );
  expect([filesHolding(profile, 'Qxordinary').length > 0, filesHolding(profile, 'Qxprivate')]).toEqual([true, []]);

  await page.close();
  await pause(1000);
  const again = await openPrivately();
  await click(again.panel, 'Audit', 'tab');
  await eventually(() => textOf(again.panel, '.audit')).toContain('No audit is active');
});
