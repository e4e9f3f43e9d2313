import {
  allReviewed,
  componentsOf,
  isUnfixed,
  reviewPage,
  type Reviewed,
  type ReviewedPage,
} from '../../../audit/review';
import type { Audit, Recorded } from '../../../audit/stored';
import { identityKey } from '../../../audit/verdict';
import { explain } from '../../../engine/fix/explain';
import { framesWithoutSecrets, originOf } from '../../../engine/model/secrets';
import type { ExportDocument } from '../../../report/document';
import type { Format } from '../../../report/formats';
import type { App } from './app';
import type { Entry } from './entries';

const LONGEST_FILE_STEM = 60;
/** The browser has begun the download long before this. */
const DOWNLOAD_START_MS = 60_000;

function recordedOn(url: string, entries: Entry[]): Recorded[] {
  return entries
    .filter((entry) => entry.url === url)
    .map(({ finding, details, occurrence, total }) => ({
      finding: { ...finding, howToCheck: undefined },
      details,
      occurrence,
      total,
      status: 'new',
    }));
}

/** What the panel shows, as the pages of an audit that was never stored. A watch may have passed through several. */
async function livePages(
  { results, watching, findings, advisories, library }: App,
  auditId: string,
): Promise<ReviewedPage[]> {
  const current = results.page.value;
  if (!current) return [];
  const entries = [...findings.entries.value, ...advisories.entries.value];
  await results.describe(entries.filter(({ finding, ruling }) => finding.outcome !== 'pass' || ruling));
  return [...new Set([...findings.entries.value.map(({ url }) => url), current.url])].map((url) => {
    const {
      title = '',
      scannedAt = current.scannedAt,
      unscanned = [],
    } = url === current.url ? current : (watching.pages.get(url) ?? {});
    const isAdvised = url === current.url && results.advisories.value !== undefined;
    const partial = url === current.url && current.isScoped ? [{ url, reason: 'ONLY_SELECTION' as const }] : [];
    const page = {
      auditId,
      url,
      title,
      scannedAt,
      scans: 1,
      findings: recordedOn(url, findings.entries.value),
      advisories: isAdvised ? recordedOn(url, advisories.entries.value) : undefined,
      unscanned: [...partial, ...framesWithoutSecrets(unscanned)],
    };
    return reviewPage(page, library.rulingOf.value);
  });
}

/** The active audit, or the current page without one. */
async function pagesToExport(app: App): Promise<{ audit: Audit; pages: ReviewedPage[] }> {
  const active = app.library.activeAudit.value;
  if (active) return app.audit.settled().then(() => ({ audit: active, pages: app.audit.pages.value }));
  const id = crypto.randomUUID();
  const pages = await livePages(app, id);
  return { audit: { id, name: pages[0]?.title || (pages[0]?.url ?? ''), createdAt: new Date().toISOString() }, pages };
}

async function documentOf(app: App): Promise<ExportDocument> {
  const [{ audit, pages }, screenshots] = await Promise.all([pagesToExport(app), app.audit.screenshots()]);
  // Verdicts and screenshots of other work stay out of a file that goes to a client.
  const controls = new Set(allReviewed(pages).map(({ url, finding }) => `${originOf(url)}\n${identityKey(finding)}`));
  const urls = new Set(pages.map(({ url }) => url));
  return {
    t: app.library.translator.value,
    audit,
    pages,
    verdicts: app.library.snapshot.value.verdicts
      .filter(({ origin, control }) => controls.has(`${origin}\n${identityKey(control)}`))
      .map((verdict) => ({ ...verdict, exceptions: verdict.exceptions.filter(({ url }) => urls.has(url)) })),
    screenshots: screenshots.filter(({ url }) => urls.has(url)),
    exportedAt: new Date().toISOString(),
    version: app.backend.version,
    explain,
  };
}

export function download(app: App, format: Format): Promise<boolean> {
  return app.feedback.attemptLong(async () => {
    const [exported, render] = await Promise.all([documentOf(app), format.load()]);
    const stem = [...exported.audit.name.replace(/[^\p{L}\p{N}\p{M}]+/gu, '-')].slice(0, LONGEST_FILE_STEM).join('');
    const link = document.createElement('a');
    link.download = `${`label-in-name-${stem}-${exported.exportedAt.slice(0, 10)}`.replace(/-+/g, '-')}.${format.extension}`;
    link.href = URL.createObjectURL(new Blob([render(exported)], { type: `${format.type};charset=utf-8` }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
    app.feedback.say((t) => t('exported', { name: link.download }));
  });
}

export function copy(app: App, text: () => string | Promise<string>): Promise<boolean> {
  return app.feedback.attempt(async () => {
    await navigator.clipboard.writeText(await text());
    app.feedback.say((t) => t('copied'));
  });
}

/** Copies a ticket for one finding and those identical to it, or for everything that has not passed. */
export function copyTickets(app: App, only?: Entry): Promise<boolean> {
  const isWanted = ({ finding, outcome, ruling }: Reviewed): boolean =>
    only
      ? identityKey(finding) === only.identity && (ruling?.decision ?? null) === (only.ruling?.decision ?? null)
      : outcome !== 'pass';
  const wantedIn = (pages: ReviewedPage[]): Reviewed[] => allReviewed(pages).filter(isUnfixed).filter(isWanted);
  return copy(app, async () => {
    const [{ pages }, { toTickets }] = await Promise.all([pagesToExport(app), import('../../../report/ticket')]);
    // The page on screen is not in the audit if it was scanned before the audit began, or only in part.
    const wanted = only && wantedIn(pages).length === 0 ? wantedIn(await livePages(app, '')) : wantedIn(pages);
    return toTickets({ t: app.library.translator.value, explain }, componentsOf(wanted));
  });
}
