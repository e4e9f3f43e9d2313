import browser from 'webextension-polyfill';
import { Problem } from './problem';
import type { Backend, Client, Navigation, Notice, Refusal } from './requests';

/** A message holds at most 64 MB, and escaping may double a text's size. */
const IMPORT_CHUNK_LENGTH = 4_000_000;

function unwrap<T>(reply: unknown): T {
  const problem = (reply as Partial<Refusal> | null | undefined)?.problem;
  if (problem) throw new Problem(problem.code, problem.detail);
  return reply as T;
}

function importBackup(tabId: number, text: string): Promise<string> {
  const port = browser.runtime.connect({ name: `import ${tabId}` });
  const answered = new Promise((resolve, reject) => {
    port.onMessage.addListener(resolve);
    port.onDisconnect.addListener(() => reject(new Problem('INTERRUPTED')));
  });
  for (let start = 0; start < text.length;) {
    // Half of a surrogate pair would not survive the crossing.
    const end =
      start + IMPORT_CHUNK_LENGTH + ((text.codePointAt(start + IMPORT_CHUNK_LENGTH - 1) ?? 0) > 0xffff ? 1 : 0);
    port.postMessage({ chunk: text.slice(start, end) });
    start = end;
  }
  port.postMessage({});
  return answered.then(unwrap<string>).finally(() => port.disconnect());
}

export function connectBackend(tabId: number, client: Client): Backend {
  const stayConnected = (listener: (navigation: Navigation) => void): void => {
    const port = browser.runtime.connect({ name: `${client} ${tabId}` });
    port.onMessage.addListener((navigation) => listener(navigation as Navigation));
    // The worker was stopped. Connecting wakes it, so that it can still see this page close.
    port.onDisconnect.addListener(() => setTimeout(stayConnected, 20, listener));
  };
  return {
    async send(type, payload) {
      const reply = await browser.runtime.sendMessage({ ...payload, type, tabId }).catch((error: Error) => {
        throw new Problem('INTERRUPTED', error.message);
      });
      return unwrap(reply);
    },
    onNotice(listener) {
      browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
        const notice = message as Notice;
        const isOurs = isExtensionPage(sender) && (notice.type === 'libraryChanged' || notice.tabId === tabId);
        return isOurs && listener(notice) ? Promise.resolve(true) : undefined;
      });
    },
    onNavigation: stayConnected,
    importBackup: (text) => importBackup(tabId, text),
    browserLanguage: browser.i18n.getUILanguage(),
    version: browser.runtime.getManifest().version,
  };
}

/** As opposed to a content script, which shares its process with an untrusted page. */
export function isExtensionPage({ url }: browser.Runtime.MessageSender): boolean {
  return url?.startsWith(browser.runtime.getURL('')) ?? false;
}
