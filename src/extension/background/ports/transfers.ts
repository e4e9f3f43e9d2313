import type browser from 'webextension-polyfill';
import { newPage } from '../../../audit/format/stored';
import { isWorthKeeping, scanOf } from '../../../audit/list/review';
import { addScan } from '../../../audit/record';
import { onText, postText } from '../../messages/long-texts';
import { Problem, problemData } from '../../messages/problem';
import type { Refusal, Source, SourcePart } from '../../messages/requests';
import { activeScope, auditById } from '../../storage/audits';
import { pagesKey, screenshotsKey, verdictsKey, type Scope } from '../../storage/keys';
import { importFile } from '../../storage/library';
import { readPage } from '../../storage/pages';
import { announceLibrary, catchUpWithWatches } from '../announce';
import { browserName } from '../scans/browser-name';
import { describeListed } from '../tabs/describing';
import { Tab } from '../tabs/tab';

// What is too large for one message: a backup on its way in, and an audit on its way out.

/** Sends each answer, or the problem that ends them, and then `null`. */
async function answer(port: browser.Runtime.Port, answers: AsyncIterable<unknown>): Promise<void> {
  try {
    for await (const one of answers) postText(port, JSON.stringify(one));
  } catch (error) {
    postText(port, JSON.stringify({ problem: problemData(error) } satisfies Refusal));
  }
  postText(port, 'null');
}

async function* remarksIn({ records }: Tab, scope: Scope, urls?: string[]): AsyncGenerator<SourcePart> {
  yield { verdicts: [...(await records.kept(verdictsKey(scope))).values()] };
  for (const prefix of urls?.map((url) => screenshotsKey(scope, url)) ?? [screenshotsKey(scope)]) {
    for (const key of await records.keys(prefix)) {
      const screenshot = await records.read(key);
      if (screenshot) yield { screenshot };
    }
  }
}

async function* partsOf(tabId: number, source: Source): AsyncGenerator<SourcePart> {
  const tab = await Tab.of(tabId);
  const { records } = tab;
  await catchUpWithWatches(records);
  if (source === 'outside') return yield* remarksIn(tab, null);
  if (source === 'list') {
    await describeListed(tab, () => true);
    const scans = tab.list.pages.map((page) => scanOf(tab.list, page, browserName())).filter(isWorthKeeping);
    for (const scan of scans) yield { page: addScan(newPage(scan.url), scan, 0) };
    return yield* remarksIn(
      tab,
      await activeScope(records),
      scans.map(({ url }) => url),
    );
  }
  const { auditId } = source;
  yield { audit: await records.inTurn(() => auditById(records, auditId)) };
  for (const url of [...(await records.kept(pagesKey(auditId))).keys()].toSorted((a, b) => a.localeCompare(b))) {
    const page = await records.inTurn(() => readPage(records, auditId, url));
    if (page?.url === url) yield { page };
  }
  yield* remarksIn(tab, auditId);
}

export function serveRead(port: browser.Runtime.Port, tabId: number): void {
  // The panel may close before it has everything.
  onText(port, (source) => void answer(port, partsOf(tabId, JSON.parse(source))).catch(() => undefined));
}

/** The file's name comes first, and then its text. */
export function serveImport(port: browser.Runtime.Port, tabId: number): void {
  const [name, text] = [Promise.withResolvers<string>(), Promise.withResolvers<string>()];
  const waiting = [name, text];
  onText(port, (received) => waiting.shift()?.resolve(received));
  port.onDisconnect.addListener(() => text.reject(new Problem('INTERRUPTED')));
  text.promise.catch(() => undefined);
  async function* imported(): AsyncGenerator<string> {
    const { records } = await Tab.of(tabId);
    await catchUpWithWatches(records);
    yield* await importFile(records, await name.promise, text.promise).finally(() => announceLibrary(records));
  }
  answer(port, imported()).catch(() => undefined);
}
