import browser from 'webextension-polyfill';
import { onText, postText } from './long-texts';
import { Problem } from './problem';
import type { Backend, Client, Notice, Refusal, SourcePart } from './requests';
import type { ListUpdate } from './list-update';

function unwrap<T>(reply: unknown): T {
  const problem = (reply as Partial<Refusal> | null | undefined)?.problem;
  if (problem) throw new Problem(problem.code, problem.detail);
  return reply as T;
}

/** Sends texts of any length, and gathers the answers up to the `null` that ends them. */
function exchange<Answer>(name: string, texts: string[]): Promise<Answer[]> {
  const port = browser.runtime.connect({ name });
  const answers: unknown[] = [];
  const answered = new Promise<void>((resolve, reject) => {
    onText(port, (text) => (text === 'null' ? resolve() : answers.push(JSON.parse(text))));
    port.onDisconnect.addListener(() => reject(new Problem('INTERRUPTED')));
  });
  for (const text of texts) postText(port, text);
  return answered.then(() => answers.map(unwrap<Answer>)).finally(() => port.disconnect());
}

function followList(name: string): Pick<Backend, 'onList' | 'catchUp'> {
  let port: browser.Runtime.Port | undefined;
  const waiting: (() => void)[] = [];
  function onList(listener: (update: ListUpdate) => void): void {
    const own = (port = browser.runtime.connect({ name }));
    // An empty text answers the question whether this page is up to date.
    onText(own, (text) => (text ? listener(JSON.parse(text)) : waiting.shift()?.()));
    // The worker was stopped. Connecting wakes it, so that it can still see this page close.
    own.onDisconnect.addListener(() => {
      port = undefined;
      setTimeout(onList, 20, listener);
    });
    waiting.forEach(() => own.postMessage({}));
  }
  const catchUp = (): Promise<void> =>
    new Promise((resolve) => {
      waiting.push(resolve);
      port?.postMessage({});
    });
  return { onList, catchUp };
}

export function connectBackend(tabId: number, client: Client): Backend {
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
        if (isExtensionPage(sender) && ('isPrivate' in notice || notice.tabId === tabId)) listener(notice);
        return undefined;
      });
    },
    ...followList(`${client} ${tabId}`),
    read: (source) => exchange<SourcePart>(`read ${tabId}`, [JSON.stringify(source)]),
    importBackup: (fileName, text) => exchange<string>(`import ${tabId}`, [fileName, text]),
    browserLanguage: browser.i18n.getUILanguage(),
    version: browser.runtime.getManifest().version,
  };
}

/** As opposed to a content script, which shares its process with an untrusted page. */
export function isExtensionPage({ url }: browser.Runtime.MessageSender): boolean {
  return url?.startsWith(browser.runtime.getURL('')) ?? false;
}
