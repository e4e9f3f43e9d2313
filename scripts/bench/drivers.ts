import type { Browser, Page } from 'puppeteer-core';
import { Extension, launchChromium } from '../browser/chromium';
import * as chromiumUi from '../browser/chromium-ui';
import { FirefoxExtension, launchFirefox } from '../browser/firefox';
import * as firefoxUi from '../browser/firefox-ui';

/** A panel or popup. */
export interface Surface {
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

/** What the benchmark needs of either browser. */
export interface Driver {
  browser: Browser;
  openPanel(page: Page): Promise<Surface>;
  openPopup(page: Page): Promise<Surface>;
  pressShortcut(page: Page): Promise<unknown>;
}

async function chromium(): Promise<Driver> {
  const browser = await launchChromium();
  const extension = await Extension.install(browser);
  return {
    browser,
    async openPanel(page) {
      const { window, panel } = await chromiumUi.openPanel(page, extension);
      return { evaluate: (expression) => panel.evaluate(expression), close: () => window.close() };
    },
    openPopup: (page) => chromiumUi.openPopup(page, extension),
    pressShortcut: (page) => chromiumUi.pressShortcut(page, extension),
  };
}

async function firefox(): Promise<Driver> {
  const browser = await launchFirefox();
  const extension = await FirefoxExtension.install(browser);
  return {
    browser,
    async openPanel(page) {
      const { toolbox, panel } = await firefoxUi.openPanel(page, extension);
      return { evaluate: (expression) => panel.evaluate(expression), close: () => toolbox.close() };
    },
    async openPopup(page) {
      const popup = await firefoxUi.openPopup(page, extension);
      return { evaluate: (expression) => popup.evaluate(expression), close: () => firefoxUi.closePopup(extension) };
    },
    pressShortcut: () => extension.window.run(`document.querySelector('keyset[id^=ext-keyset] key').doCommand();`),
  };
}

export const DRIVERS = { Chromium: chromium, Firefox: firefox };
