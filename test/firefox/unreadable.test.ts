import type { RequestListener } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { FirefoxExtension } from '../../scripts/browser/firefox';
import { FAILING, FAILING_LINK, useFirefox } from '../support/firefox';
import { eventually } from '../support/ui';

const firefox = useFirefox({ extraPrefsFirefox: { 'pdfjs.disabled': false } });

// Puppeteer loses track of a tab that has shown one of Firefox's own pages or never finished loading.
beforeEach(async () => {
  const used = firefox.page;
  firefox.page = await firefox.browser.newPage();
  await used.close();
});

const PDF = `%PDF-1.1
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj
trailer<</Root 1 0 R>>`;
const servePdf: RequestListener = (_, response) =>
  response.writeHead(200, { 'content-type': 'application/pdf' }).end(PDF);
const hangUp: RequestListener = (request) => request.socket.destroy();

async function scan() {
  const { unreadable, findings, unscanned } = await firefox.extension.send(firefox.page, 'scan');
  return { unreadable, labels: findings.map(({ visibleLabel }) => visibleLabel), unscanned };
}

async function expectUnreadable(url: string, reason: string) {
  await firefox.enterAddress(url);
  await eventually(scan).toEqual({ unreadable: reason, labels: [], unscanned: [{ url, reason }] });
}

describe('a frame that cannot be read is named, and the rest is scanned', () => {
  const allBut = (url: string, reason: string) => ({
    labels: ['Place order'],
    unscanned: [{ url: url.replace('127.0.0.1', 'localhost'), reason }],
  });

  test('one that never loads', async () => {
    const url = firefox.site.publish({ html: `${FAILING}<iframe src="{{cross}}/a"></iframe>`, frames: { a() {} } });
    await firefox.enterAddress(url);
    await eventually(scan).toEqual(allBut(`${url}a`, 'NOT_LOADED'));
  });

  test('a lazy one, until it is scrolled to', async () => {
    await firefox.open({
      html: `${FAILING}<iframe loading="lazy" src="{{cross}}/a" style="margin-top: 9000px"></iframe>`,
      frames: { a: FAILING_LINK },
    });
    expect(await scan()).toEqual(allBut(`${firefox.page.url()}a`, 'NOT_LOADED'));
    await firefox.page.$eval('iframe', (frame) => frame.scrollIntoView());
    await eventually(scan).toEqual({ labels: ['Place order', 'Terms'], unscanned: [] });
  });

  test('a busy one, until it answers', async () => {
    let isBusy = false;
    await firefox.open({
      html: `${FAILING}<iframe src="{{cross}}/a"></iframe>`,
      frames: {
        a: `${FAILING_LINK}<script>onmessage = () => {
          navigator.sendBeacon('busy');
          for (const end = Date.now() + 7000; Date.now() < end; );
        }</script>`,
        busy: (_, response) => response.end(() => (isBusy = true)),
      },
    });
    await firefox.page.evaluate(`frames[0].postMessage('', '*')`);
    await eventually(() => isBusy).toBe(true);
    expect(await scan()).toEqual(allBut(`${firefox.page.url()}a`, 'NO_ANSWER'));
    await eventually(scan).toEqual({ labels: ['Place order', 'Terms'], unscanned: [] });
  });

  test('one that failed to load', async () => {
    const url = firefox.site.publish({ html: `${FAILING}<iframe src="{{cross}}/a"></iframe>`, frames: { a: hangUp } });
    await firefox.enterAddress(url);
    await eventually(scan).toEqual(allBut(`${url}a`, 'NOT_READABLE'));
  });
});

test('a hidden cross-origin object or embed is left out', async () => {
  await firefox.open({
    html: `<object data="{{cross}}/a" style="visibility: hidden"></object><embed src="{{cross}}/a" style="opacity: 0">
      <embed src="{{cross}}/b">${FAILING}<svg><iframe></iframe></svg>`,
    frames: { a: FAILING, b: FAILING_LINK },
  });
  await eventually(scan).toEqual({ labels: ['Terms', 'Place order'], unscanned: [] });
});

test('a frame in a shadow root is not taken for the one after it', async () => {
  await firefox.open({
    html: `<div><template shadowrootmode="closed"><iframe src="{{cross}}/a"></iframe></template></div>
      <iframe src="{{cross}}/b" style="visibility: hidden"></iframe>`,
    frames: { a: FAILING, b: FAILING_LINK },
  });
  expect(await scan()).toEqual({ labels: ['Place order'], unscanned: [] });
});

describe('a page that cannot be read says why', () => {
  test.each(['about:license', 'about:robots'])('%s', (url) => expectUnreadable(url, 'BROWSER_PAGE'));

  test('the PDF viewer', () =>
    expectUnreadable(`${firefox.site.publish({ frames: { 'a.pdf': servePdf } })}a.pdf`, 'PDF_VIEWER'));

  test('the PDF viewer, with nothing in the address to tell it by', () =>
    expectUnreadable(`${firefox.site.publish({ frames: { a: servePdf } })}a`, 'NOT_READABLE'));

  test('a local file', () =>
    expectUnreadable(pathToFileURL(resolve('scripts/demo/demo.html')).href, 'FILE_ACCESS_OFF'));

  test('a site to which access is withheld, until it is granted', async () => {
    const { id, window, sender } = firefox.extension;
    const grant = () =>
      window.run(`
        const { ExtensionPermissions } = ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs');
        const { extension } = WebExtensionPolicy.getByID('${id}');
        await ExtensionPermissions.add('${id}', { permissions: [], origins: ['<all_urls>'] }, extension);`);
    onTestFinished(grant);
    await sender.evaluate(`browser.permissions.remove({ origins: ['<all_urls>'] })`);
    await expectUnreadable(firefox.site.publish(FAILING), 'SITE_ACCESS_WITHHELD');
    await grant();
    await eventually(scan).toEqual({ labels: ['Place order'], unscanned: [] });
  });
});

test('a tab that was open before the install says that roles may be missing, until it is reloaded', async () => {
  await firefox.browser.uninstallExtension(firefox.extension.id);
  await firefox.open(`<send-button aria-label="Go">Send</send-button><script>
    const original = HTMLElement.prototype.attachInternals;
    customElements.define('send-button', class extends HTMLElement { #role = (this.attachInternals().role = 'button'); });
  </script>`);
  firefox.extension = await FirefoxExtension.install(firefox.browser);
  await eventually(() => firefox.page.evaluate('HTMLElement.prototype.attachInternals === original')).toBe(false);
  expect(await scan()).toEqual({
    labels: [],
    unscanned: [{ url: firefox.page.url(), reason: 'CUSTOM_ROLES_UNREADABLE' }],
  });
  await firefox.page.reload();
  expect(await scan()).toEqual({ labels: ['Send'], unscanned: [] });
});
