import { originOf } from '../../../audit/page-address';
import {
  allReviewed,
  componentsOf,
  isUnfixed,
  reviewPage,
  type ReviewedFinding,
  type ReviewedPage,
} from '../../../audit/review';
import { splitRecords, toStored } from '../../../audit/scan-merge';
import type { Audit, StoredFinding } from '../../../audit/stored';
import { isAtIssue } from '../../../engine/model/finding';
import { identityKey } from '../../../engine/model/identity';
import { framesWithoutSecrets } from '../../../engine/model/secrets';
import type { ExportDocument } from '../../../report/document';
import type { Format } from '../../../report/formats';
import { readScreenshots, settledAuditPages } from './audit';
import { readDetails } from './describing';
import { attempt, attemptLong, say } from './feedback';
import type { Listing } from './listing';
import type { Store } from './store';

const LONGEST_FILE_STEM = 60;
/** The browser has begun the download long before this. */
const DOWNLOAD_START_MS = 60_000;

function storedOn(url: string, { all }: Listing): StoredFinding[] {
  return all.value
    .filter((reviewed) => reviewed.url === url)
    .map(({ finding, details, occurrence, total }) => ({ ...toStored(finding, details), occurrence, total }));
}

/** What the panel shows, as the pages of an audit that was never stored. A watch may have passed through several. */
async function livePages(store: Store, auditId: string): Promise<ReviewedPage[]> {
  const { listing } = store;
  const current = store.page.value;
  if (!current) return [];
  await readDetails(
    store,
    listing.all.value.filter(({ finding, ruling }) => isAtIssue(finding) || ruling),
  );
  return [...new Set([...listing.all.value.map(({ url }) => url), current.url])].map((url) => {
    const {
      title = '',
      scannedAt = current.scannedAt,
      unscanned = [],
    } = url === current.url ? current : (store.watchedPages.get(url) ?? {});
    const partial = url === current.url && current.isPartial ? [{ url, reason: 'ONLY_SELECTION' as const }] : [];
    const page = {
      auditId,
      url,
      title,
      scannedAt,
      scans: 1,
      ...splitRecords(storedOn(url, listing)),
      unscanned: [...partial, ...framesWithoutSecrets(unscanned)],
    };
    return reviewPage(page, store.rulingOf.value);
  });
}

/** The active audit, or the current page without one. */
async function pagesToExport(store: Store): Promise<{ audit: Audit; pages: ReviewedPage[] }> {
  const active = store.activeAudit.value;
  if (active) return { audit: active, pages: await settledAuditPages(store) };
  const id = crypto.randomUUID();
  const pages = await livePages(store, id);
  return { audit: { id, name: pages[0]?.title || (pages[0]?.url ?? ''), createdAt: new Date().toISOString() }, pages };
}

async function documentOf(store: Store): Promise<ExportDocument> {
  const [{ audit, pages }, screenshots] = await Promise.all([pagesToExport(store), readScreenshots(store)]);
  // Verdicts and screenshots of other work stay out of a file that goes to a client.
  const everything = pages.flatMap(({ findings, uncounted }) => [...findings, ...uncounted]);
  const controls = new Set(everything.map(({ url, identity }) => `${originOf(url)}\n${identity}`));
  const urls = new Set(pages.map(({ url }) => url));
  return {
    t: store.translator.value,
    audit,
    pages,
    verdicts: store.library.value.verdicts
      .filter(({ origin, control }) => controls.has(`${origin}\n${identityKey(control)}`))
      .map((verdict) => ({ ...verdict, exceptions: verdict.exceptions.filter(({ url }) => urls.has(url)) })),
    screenshots: screenshots.filter(({ url }) => urls.has(url)),
    exportedAt: new Date().toISOString(),
    version: store.backend.version,
  };
}

export function download(store: Store, format: Format): Promise<boolean> {
  return attemptLong(store, async () => {
    const [exported, render] = await Promise.all([documentOf(store), format.load()]);
    const stem = [...exported.audit.name.replace(/[^\p{L}\p{N}\p{M}]+/gu, '-')].slice(0, LONGEST_FILE_STEM).join('');
    const link = document.createElement('a');
    link.download = `${`label-in-name-${stem}-${exported.exportedAt.slice(0, 10)}`.replace(/-+/g, '-')}.${format.extension}`;
    link.href = URL.createObjectURL(new Blob([render(exported)], { type: `${format.type};charset=utf-8` }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
    say(store, (t) => t('exported', { name: link.download }));
  });
}

export function copy(store: Store, text: () => string | Promise<string>): Promise<boolean> {
  return attempt(store, async () => {
    await navigator.clipboard.writeText(await text());
    say(store, (t) => t('copied'));
  });
}

/** Copies a ticket for one finding and those identical to it, or for everything that has not passed. */
export function copyTickets(store: Store, only?: ReviewedFinding): Promise<boolean> {
  const isWanted = ({ identity, outcome, ruling }: ReviewedFinding): boolean =>
    only
      ? identity === only.identity && (ruling?.decision ?? null) === (only.ruling?.decision ?? null)
      : outcome !== 'pass';
  const wantedIn = (pages: ReviewedPage[]): ReviewedFinding[] => allReviewed(pages).filter(isUnfixed).filter(isWanted);
  return copy(store, async () => {
    const [{ pages }, { toTickets }] = await Promise.all([pagesToExport(store), import('../../../report/ticket')]);
    // The page on screen is not in the audit if it was scanned before the audit began, or only in part.
    const wanted = only && wantedIn(pages).length === 0 ? wantedIn(await livePages(store, '')) : wantedIn(pages);
    return toTickets(store.translator.value, componentsOf(wanted));
  });
}
