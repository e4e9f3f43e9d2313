import { expect, test } from 'vitest';
import { FirefoxExtension } from '../../scripts/browser/firefox';
import { filesHolding } from '../support/disk';
import { useFirefox } from '../support/firefox';
import { eventually, useFolder } from '../support/ui';

const profile = useFolder();
const firefox = useFirefox({ userDataDir: profile });

test('a private window’s audit outlasts the background script but not the window, and is not in the database', async () => {
  const { id, window } = firefox.extension;
  await window.run(`
    const { ExtensionPermissions } = ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs');
    await ExtensionPermissions.add('${id}', { permissions: ['internal:privateBrowsingAllowed'], origins: [] });`);
  const extension = (firefox.extension = await FirefoxExtension.install(firefox.browser));
  async function openPrivately() {
    const url = firefox.site.publish('<button aria-label="Open">Qxprivate</button>');
    const { tabs } = await extension.sender.evaluate<any>(`browser.windows.create({ incognito: true, url: '${url}' })`);
    await eventually(async () => (await extension.send(tabs[0].id as number, 'scan')).findings).toHaveLength(1);
    return tabs[0] as { id: number; windowId: number };
  }
  const tab = await openPrivately();
  await extension.send(tab.id, 'createAudit', { name: 'Qxprivate' });
  await firefox.suspendBackground();
  const auditId = (await extension.send(tab.id, 'library')).activeAuditId!;
  expect((await extension.send(tab.id, 'overview', { auditId })).pages).toMatchObject([{ conclusion: 'fails' }]);
  await extension.send(firefox.page, 'createAudit', { name: 'Qxordinary' });
  expect((await extension.send(firefox.page, 'library')).audits).toMatchObject([{ name: 'Qxordinary' }]);
  expect([filesHolding(profile, 'Qxordinary').length > 0, filesHolding(profile, 'Qxprivate')]).toEqual([true, []]);

  await extension.sender.evaluate(`browser.windows.remove(${tab.windowId})`);
  await eventually(() => extension.sender.evaluate('browser.storage.session.getKeys()')).toEqual([]);
});
