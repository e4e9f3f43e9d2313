import browser from 'webextension-polyfill';
import { Frames } from '../../../engine/scan/frames';
import type { Host } from '../../../engine/scan/host';
import { CONTENT_SCRIPT, type ContentApi, type World } from '../../messages/content';
import { whyUnreadable } from './unreadable';

/** Runs in the frame, so it can use nothing around it. */
function deliver(call: string): string | Promise<string> | undefined {
  return Object.hasOwn(globalThis, 'labelInName') ? (globalThis as World).labelInName?.(call) : undefined;
}

export interface TabHost extends Host {
  identifyPage(): Promise<browser.Tabs.Tab>;
}

/** One of the browser's tabs, as the engine's host for the length of one request. */
export function tabHost(tabId: number): TabHost {
  let tab: Promise<browser.Tabs.Tab> | undefined;
  // One frame at a time, and at once: `allFrames` hangs on any frame that is lazy, busy or never loads.
  const inFrame = (frameId: number): browser.Scripting.ScriptInjection => ({
    target: { tabId, frameIds: [frameId] },
    injectImmediately: true,
  });

  const host: TabHost = {
    identifyPage: () => (tab ??= browser.tabs.get(tabId)),
    async listFrames() {
      const frames = (await browser.webNavigation.getAllFrames({ tabId })) ?? [];
      // Chromium also lists pages that it has prerendered or keeps for the back button.
      return frames.filter(
        (frame) => ((frame as { documentLifecycle?: string }).documentLifecycle ?? 'active') === 'active',
      );
    },
    inject: (frameId) => browser.scripting.executeScript({ ...inFrame(frameId), files: [CONTENT_SCRIPT] }),
    async send(frameId, call) {
      const [answer] = await browser.scripting.executeScript({ ...inFrame(frameId), func: deliver, args: [call] });
      return typeof answer?.result === 'string' ? answer.result : undefined;
    },
    whyUnreadable,
  };
  if ('getFrameId' in browser.runtime) {
    host.findEmbeddings = async (parentId, childIds) =>
      (await new Frames<ContentApi>(host).ask(parentId, 'embeddingsByFrameId', childIds)) ?? [];
  }
  return host;
}
