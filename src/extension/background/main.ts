import browser from 'webextension-polyfill';
import { TabFrames } from '../../engine/scan/frames';
import type { FrameEvent } from '../../engine/scan/protocol';
import { isExtensionPage } from '../messages/backend';
import { problemData } from '../messages/problem';
import type { Refusal, RequestType } from '../messages/requests';
import { Records } from '../storage/records';
import { relayFrameEvent } from './frame-events';
import { HANDLERS } from './handlers';
import { servePort } from './ports/ports';
import { scan } from './scans/scanning';

browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
  if (!isExtensionPage(sender)) return relayFrameEvent(message as FrameEvent, sender);
  const { type, tabId } = message as { type: RequestType; tabId: number };
  if (!Object.hasOwn(HANDLERS, type)) return undefined;
  return HANDLERS[type](new TabFrames(tabId), message as never).then(
    (reply) => reply ?? null,
    (error: unknown): Refusal => ({ problem: problemData(error) }),
  );
});

browser.runtime.onConnect.addListener((port) => {
  if (port.sender && isExtensionPage(port.sender)) servePort(port);
});

browser.commands.onCommand.addListener((_command, tab) => {
  if (tab?.id !== undefined) void scan(new TabFrames(tab.id), {});
});

browser.windows.onRemoved.addListener(async () => {
  const windows = await browser.windows.getAll();
  if (!windows.some(({ incognito }) => incognito)) await new Records(true).erase(['']);
});
