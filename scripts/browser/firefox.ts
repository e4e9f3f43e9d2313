import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { launch, type Browser, type LaunchOptions, type Page } from 'puppeteer-core';
import type { Payload, Reply, RequestType } from '../../src/extension/messages/requests';
import { onPath } from './find-chromium';
import { ExtensionView } from './firefox-view';
import { FirefoxWindow, until } from './firefox-window';

export const FIREFOX_BUILD = resolve(import.meta.dirname, '../../dist/firefox');

const OFFLINE = { 'network.dns.disabled': true, 'network.proxy.type': 0, 'network.trr.mode': 5 };

export function findFirefox(): string {
  const chosen = process.env.FIREFOX_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`FIREFOX_PATH is ${chosen}, which does not exist.`);
  const windows = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)']].flatMap((folder) =>
    folder ? join(folder, 'Mozilla Firefox/firefox.exe') : [],
  );
  const found =
    chosen ||
    (onPath('firefox-esr') ??
      onPath('firefox') ??
      ['/Applications/Firefox.app/Contents/MacOS/firefox', ...windows].find(existsSync));
  if (!found) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH to its executable.');
  return found;
}

/** Starts a Firefox in which no host resolves but this machine. */
export async function launchFirefox({
  args = [],
  extraPrefsFirefox,
  ...options
}: LaunchOptions = {}): Promise<Browser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: null,
    ...options,
    args: ['--remote-allow-system-access', '--width=1400', '--height=900', ...args],
    extraPrefsFirefox: { ...OFFLINE, ...extraPrefsFirefox },
  });
  // Puppeteer puts all sites in one process, where one busy frame stalls the rest. This is Firefox's own default.
  await (await FirefoxWindow.of(browser)).run(`Services.prefs.setIntPref('fission.webContentIsolationStrategy', 1);`);
  return browser;
}

/** The installed extension, with one of its own pages from which to send the messages that the panel sends. */
export class FirefoxExtension {
  private constructor(
    readonly id: string,
    readonly window: FirefoxWindow,
    readonly sender: ExtensionView,
  ) {}

  static async install(browser: Browser, folder = FIREFOX_BUILD): Promise<FirefoxExtension> {
    const id = await browser.installExtension(folder);
    const window = await FirefoxWindow.of(browser);
    await window.run(
      `window.senderTab = gBrowser.addTrustedTab(WebExtensionPolicy.getByID('${id}').getURL('manifest.json'));`,
    );
    const sender = await ExtensionView.of(window, 'senderTab.linkedBrowser.browsingContext');
    await until('the background script', () =>
      window.run(`return WebExtensionPolicy.getByID('${id}').extension.backgroundState === 'running';`),
    );
    return new FirefoxExtension(id, window, sender);
  }

  /** An expression for the page's `<tab>` in Firefox's own window. */
  tabOf(page: Page): string {
    // Puppeteer's id of a frame is BiDi's.
    const { _id: id } = page.mainFrame() as unknown as { _id: string };
    return `gBrowser.getTabForBrowser(
      ChromeUtils.importESModule('chrome://remote/content/shared/NavigableManager.sys.mjs').NavigableManager.getBrowserById('${id}'))`;
  }

  tabIdOf(page: Page): Promise<number> {
    return this.window.run(
      `return WebExtensionPolicy.getByID('${this.id}').extension.tabManager.getWrapper(${this.tabOf(page)}).id;`,
    );
  }

  async send<Type extends RequestType>(tab: Page | number, type: Type, payload?: Payload<Type>): Promise<Reply<Type>> {
    const tabId = typeof tab === 'number' ? tab : await this.tabIdOf(tab);
    return this.sender.evaluate(`browser.runtime.sendMessage(${JSON.stringify({ ...payload, type, tabId })})`);
  }
}
