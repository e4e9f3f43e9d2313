import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage } from '../../scripts/browser/chromium';
import { Site, type PageSource } from '../../scripts/browser/site';
import { noteInternals, ONE_PROCESS_ARGS, plainHost } from '../../scripts/plain-host/host';
import { scan } from '../../src/engine/scan/scan';
import { CASES, expectAsSpecified } from '../support/cases';

// The engine stands alone: here it runs from Node, in a browser that has no extension.

let site: Site;
let browser: Browser;
let page: Page;

beforeAll(async () => {
  site = await Site.start();
  browser = await launchChromium({ enableExtensions: false, args: ONE_PROCESS_ARGS });
  page = await browser.newPage();
  await noteInternals(page);
});

afterAll(async () => {
  await browser?.close();
  site?.close();
});

async function hostOf(source: PageSource) {
  await openPage(page, site.publish(source));
  return plainHost(page);
}

test.each(CASES)('$group: $id', async (testCase) => {
  expectAsSpecified(await scan(await hostOf(testCase), { advisories: true }), testCase);
});

test('advisories and selectors come from a closed root in another origin’s frame', async () => {
  const host = await hostOf({
    html: '<iframe id="pay" src="{{cross}}/pay"></iframe>',
    frames: {
      pay: '<p id="form"><template shadowrootmode="closed"><input placeholder="City" aria-label="Town"></template>',
    },
  });
  expect((await scan(host, { advisories: true, details: true })).advisories).toMatchObject([
    { kind: 'PLACEHOLDER_NOT_IN_NAME', visibleLabel: 'City', framePath: ['#pay'], path: ['#form', ':host > input'] },
  ]);
});
