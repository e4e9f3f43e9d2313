import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll } from 'vitest';
import { Extension, launchChromium, openPage, type ChromiumOptions } from '../../scripts/browser/chromium';
import { Site, type PageSource } from '../../scripts/browser/site';

/** A real Chromium with the built extension, a site to publish pages on, and one tab. It lasts for one test file. */
export function useChromium(options: ChromiumOptions & { folder?: () => string } = {}) {
  const context = {
    browser: undefined as unknown as Browser,
    extension: undefined as unknown as Extension,
    site: undefined as unknown as Site,
    page: undefined as unknown as Page,

    async open(source: string | PageSource, path?: string) {
      await openPage(context.page, context.site.publish(source, path));
    },

    /** Opens a page and scans it. */
    async scan(source: string | PageSource) {
      await context.open(source);
      return context.extension.send(context.page, 'scan', { advisories: true });
    },
  };
  beforeAll(async () => {
    context.site = await Site.start();
    context.browser = await launchChromium(options);
    context.extension = await Extension.install(context.browser, options.folder?.());
    context.page = await context.browser.newPage();
  });
  afterAll(async () => {
    await context.browser?.close();
    context.site?.close();
  });
  return context;
}
