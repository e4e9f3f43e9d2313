import { componentsOf } from '../../../audit/components';
import { keyOf } from '../../../audit/match/trace';
import { allReviewed, type ListedFinding, type ReviewedFinding, type ReviewedPage } from '../../../audit/review';
import type { Format } from '../../../report/formats';
import { LARGEST_BACKUP_MB, Problem } from '../../messages/problem';
import { attemptLong, say } from './feedback';
import { exportedSource, readDocument, readSource } from './reading';
import type { Store } from './store';

const LONGEST_FILE_STEM = 60;
/** The browser has begun the download long before this. */
const DOWNLOAD_START_MS = 60_000;

function save(
  store: Store,
  name: string,
  parts: BlobPart[],
  { type, extension }: Pick<Format, 'type' | 'extension'>,
): void {
  const file = new Blob(parts, { type: `${type};charset=utf-8` });
  if (extension === 'json' && file.size > LARGEST_BACKUP_MB * 1024 * 1024) throw new Problem('BACKUP_TOO_LARGE');
  const stem = [...name.replace(/[^\p{L}\p{N}\p{M}]+/gu, '-')].slice(0, LONGEST_FILE_STEM).join('');
  const link = document.createElement('a');
  link.download = `${`label-in-name-${stem}-${new Date().toISOString().slice(0, 10)}`.replace(/-+/g, '-')}.${extension}`;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
  say(store, (t) => t('exported', { name: link.download }));
}

export function download(store: Store, format: Format): Promise<boolean> {
  return attemptLong(store, async () => {
    const [exported, render] = await Promise.all([readDocument(store, exportedSource(store)), format.load()]);
    save(store, exported.audit.name, [render(exported)].flat(), format);
  });
}

/** Every audit, and what was said outside any. One audit is in memory at a time. */
export function backUpEverything(store: Store): Promise<boolean> {
  return attemptLong(store, async () => {
    const { auditJson, fullBackupJson } = await import('../../../report/json');
    const { audits, activeAuditId } = await store.backend.send('library', {});
    const written: Blob[] = [];
    for (const { id } of audits) written.push(new Blob(auditJson(await readDocument(store, { auditId: id }, true))));
    const parts = fullBackupJson(written, await readSource(store, 'outside'), activeAuditId, store.backend.version);
    save(store, 'backup', parts, { type: 'application/json', extension: 'json' });
  });
}

export function copy(store: Store, read: () => string | Promise<string>): Promise<boolean> {
  return attemptLong(store, async () => {
    const text = await read();
    if (!text) throw new Problem('NOTHING_TO_COPY');
    await navigator.clipboard.writeText(text);
    say(store, (t) => t('copied'));
  });
}

/** What a finding of the list has become in these pages. */
function counterpartsOf({ finding, identity }: ListedFinding, pages: ReviewedPage[]): ReviewedFinding[] {
  return pages.flatMap(({ findings, stored }) =>
    findings.filter(({ key }) =>
      stored.controls[key]?.sightings.some(
        (seen) => seen.finding.id === finding.id && keyOf(seen.finding) === identity,
      ),
    ),
  );
}

/** Copies a ticket for one finding's component, or for everything that has not passed. What is fixed gets none. */
export function copyTickets(store: Store, only?: ListedFinding): Promise<boolean> {
  return copy(store, async () => {
    const [exported, { toTickets }] = await Promise.all([
      readDocument(store, exportedSource(store)),
      import('../../../report/ticket'),
    ]);
    // The page on screen is not in the audit if it was scanned before that was chosen.
    const isElsewhere = only && counterpartsOf(only, exported.pages).length === 0;
    const { pages, t } = isElsewhere ? await readDocument(store, 'list') : exported;
    const own = new Set(only && counterpartsOf(only, pages));
    const wanted = allReviewed(pages).filter((reviewed) => reviewed.outcome !== 'pass');
    const components = componentsOf(wanted).filter(
      ({ instances }) => !only || instances.some((instance) => own.has(instance)),
    );
    return toTickets(t, components, exported.audit.retests.length > 0 && !isElsewhere);
  });
}
