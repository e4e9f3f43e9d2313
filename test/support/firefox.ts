import type { Browser, LaunchOptions, Page } from 'puppeteer-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { openPage } from '../../scripts/browser/chromium';
import { FirefoxExtension, launchFirefox } from '../../scripts/browser/firefox';
import { openPanel } from '../../scripts/browser/firefox-ui';
import type { ExtensionView } from '../../scripts/browser/firefox-view';
import { Site, type PageSource } from '../../scripts/browser/site';
import { eventually } from './ui';

export interface OverlayPart {
  /** A number has text, and a box has none. */
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Only a content script can look into the overlay's closed shadow root. */
const READ_OVERLAY = `() => {
  const surface = document.querySelector('[data-label-in-name]')?.openOrClosedShadowRoot.firstChild;
  return [...(surface?.children ?? [])].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { text: part.textContent, x, y, width, height };
  });
}`;

export const FAILING = '<button id="order" aria-label="Send">Place order</button>';
export const IN_DOUBT = '<button id="mail" aria-label="Email">E-mail</button>';
export const PASSING = '<button id="help" aria-label="Help with orders">Help</button>';
export const FAILING_LINK = '<a id="terms" href="#" aria-label="Legal">Terms</a>';

export const textOf = (view: ExtensionView, selector = 'body') =>
  view.evaluate<string>(`document.querySelector(${JSON.stringify(selector)})?.innerText ?? ''`);

/** The visible label of each row in the list. */
export const labelsIn = (view: ExtensionView) =>
  view.evaluate<string[]>(`[...document.querySelectorAll('[role=option] .row-text:not(.second)')].map((line) => {
    const shown = line.cloneNode(true);
    for (const aside of shown.querySelectorAll('.visually-hidden')) aside.remove();
    return shown.textContent.trim();
  })`);

/** A real Firefox with the built extension, a site to publish pages on, and one tab. It lasts for one test file. */
export function useFirefox(options: LaunchOptions = {}) {
  const context = {
    browser: undefined as unknown as Browser,
    extension: undefined as unknown as FirefoxExtension,
    site: undefined as unknown as Site,
    page: undefined as unknown as Page,

    async open(source: string | PageSource, path?: string) {
      await openPage(context.page, context.site.publish(source, path));
    },

    /** Goes to an address as if it were typed, which works for pages that WebDriver may not open or that never load. */
    async enterAddress(url: string) {
      await context.extension.window.run(`
        const browser = ${context.extension.tabOf(context.page)}.linkedBrowser;
        browser.fixupAndLoadURIString(${JSON.stringify(url)}, { triggeringPrincipal: document.nodePrincipal });`);
      const address = `return ${context.extension.tabOf(context.page)}.linkedBrowser.currentURI.spec;`;
      await eventually(() => context.extension.window.run(address)).toBe(url);
    },

    /** Opens a page and scans it. */
    async scan(source: string | PageSource) {
      await context.open(source);
      return context.extension.send(context.page, 'scan', { advisories: true });
    },

    /** Opens a page and the panel, which closes with the test and leaves nothing stored or listed. */
    async inspect(source: string | PageSource) {
      await context.open(source);
      const devTools = await openPanel(context.page, context.extension);
      onTestFinished(async () => {
        await devTools.toolbox.close();
        for (const type of ['stopWatch', 'clearList', 'deleteEverything'] as const)
          await context.extension.send(context.page, type);
      });
      return devTools;
    },

    /** Calls a function as a content script in every frame, and joins the arrays that it returns. */
    async inFrames<T>(func: string) {
      const tabId = await context.extension.tabIdOf(context.page);
      return context.extension.sender.evaluate<T[]>(
        `(await browser.scripting.executeScript({ target: { tabId: ${tabId}, allFrames: true }, func: ${func} })).flatMap(({ result }) => result)`,
      );
    },

    overlay: () => context.inFrames<OverlayPart>(READ_OVERLAY),

    async badge() {
      const tabId = await context.extension.tabIdOf(context.page);
      return context.extension.sender.evaluate<string>(`browser.action.getBadgeText({ tabId: ${tabId} })`);
    },

    clipboard: () => context.extension.window.run<string>('return navigator.clipboard.readText();'),

    /** As Firefox does once the background script has been idle for half a minute. It refuses while one is at work. */
    suspendBackground: () =>
      eventually(() =>
        context.extension.window.run(`
          const { extension } = WebExtensionPolicy.getByID('${context.extension.id}');
          let hasStopped = false;
          extension.once('shutdown-background-script', () => (hasStopped = true));
          await extension.terminateBackground();
          return hasStopped;`),
      ).toBe(true),
  };
  beforeAll(async () => {
    context.site = await Site.start();
    context.browser = await launchFirefox(options);
    context.extension = await FirefoxExtension.install(context.browser);
    context.page = await context.browser.newPage();
  });
  afterAll(async () => {
    await context.browser?.close();
    context.site?.close();
  });
  return context;
}
