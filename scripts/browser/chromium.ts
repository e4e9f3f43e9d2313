import { resolve } from 'node:path';
import { launch, type Browser, type LaunchOptions, type Page } from 'puppeteer-core';
import type { Payload, Reply, RequestType } from '../../src/extension/messages/requests';
import { findChromium } from './find-chromium';

declare const chrome: typeof import('webextension-polyfill');

export const CHROME_BUILD = resolve(import.meta.dirname, '../../dist/chrome');

export interface ChromiumOptions extends LaunchOptions {
  /** Without this, no host resolves but this machine. */
  isOnline?: boolean;
}

export async function launchChromium({ isOnline, args = [], ...options }: ChromiumOptions = {}): Promise<Browser> {
  const executablePath = await findChromium();
  return launch({
    executablePath,
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    ...options,
    args: [
      '--window-size=1400,900',
      '--disable-quic',
      '--disable-component-update',
      ...(isOnline ? [] : ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1']),
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
  }).catch((cause: Error) => {
    throw new Error(`${executablePath} did not start as a Chromium browser: ${cause.message}`, { cause });
  });
}

/** The installed extension, with one of its own pages from which to send the messages that the panel sends. */
export class Extension {
  constructor(
    readonly id: string,
    readonly sender: Page,
  ) {}

  static async install(browser: Browser, folder = CHROME_BUILD): Promise<Extension> {
    const id = await browser.installExtension(folder);
    const sender = await browser.newPage();
    await sender.goto(`chrome-extension://${id}/manifest.json`);
    return new Extension(id, sender);
  }

  async tabIdOf(page: Page): Promise<number> {
    const id = await this.sender.evaluate(async (url) => {
      for (const { id: tabId = 0, url: shown } of (await chrome.tabs.query({})).toReversed()) {
        // `tabs` withholds the address of the browser's own pages.
        if ((shown ?? (await chrome.webNavigation.getFrame({ tabId, frameId: 0 }))?.url) === url) return tabId;
      }
      return undefined;
    }, page.url());
    if (id === undefined) throw new Error(`No tab shows ${page.url()}`);
    return id;
  }

  async send<Type extends RequestType>(tab: Page | number, type: Type, payload?: Payload<Type>): Promise<Reply<Type>> {
    const tabId = typeof tab === 'number' ? tab : await this.tabIdOf(tab);
    const json = await this.sender.evaluate(
      async (message) => JSON.stringify(await chrome.runtime.sendMessage(message)),
      { ...payload, type, tabId },
    );
    return JSON.parse(json);
  }
}

/** Goes to a page and waits for its fonts, on which icon findings depend. */
export async function openPage(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.evaluate('document.documentElement.getBoundingClientRect(), document.fonts.ready.then(() => {})');
}
