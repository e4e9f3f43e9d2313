import type { ReviewedPage } from '../../../audit/review';
import type { AuditPage, Screenshot } from '../../../audit/stored';
import { attempt } from './feedback';
import type { Store } from './store';

/** Reads the active audit's pages that are new or have changed. */
function loadPages(store: Store, changedKeys: string[]): void {
  const { backend, pageRecords } = store;
  const auditId = store.activeAuditId.value;
  store.pagesLoading = store.pagesLoading.then(() =>
    attempt(store, async () => {
      const keys = auditId ? (await backend.send('auditKeys', { auditId })).pages : [];
      const known = pageRecords.value;
      const read = async (key: string): Promise<[string, AuditPage | null]> => [
        key,
        (changedKeys.includes(key) ? undefined : known.get(key)) ?? (await backend.send('readPage', { key })),
      ];
      pageRecords.value = new Map(await Promise.all(keys.map(read)));
    }),
  );
}

/** Keeps the active audit's pages in step with what is stored. The popup shows no audit, so it goes without. */
export function followAudit(store: Store): void {
  store.activeAuditId.subscribe(() => loadPages(store, []));
  store.backend.onNotice((notice) => {
    if (notice.type !== 'libraryChanged') return;
    if (notice.keys.some((key) => key.startsWith('screenshot:'))) store.screenshotChanges.value++;
    if (notice.keys.some((key) => key.startsWith('page:'))) loadPages(store, notice.keys);
  });
}

/** The active audit's pages, once what was being stored or loaded has arrived. */
export async function settledAuditPages(store: Store): Promise<ReviewedPage[]> {
  await store.backend.send('awaitWrites', {});
  loadPages(store, []);
  await store.pagesLoading;
  return store.auditPages.value;
}

export async function readScreenshots({ backend, activeAuditId, problem }: Store): Promise<Screenshot[]> {
  const { screenshots: keys } = await backend.send('auditKeys', { auditId: activeAuditId.value });
  const screenshots = await Promise.all(keys.map((key) => backend.send('readScreenshot', { key })));
  const unreadable = keys.find((_, index) => !screenshots[index]);
  if (unreadable) problem.value = { code: 'RECORD_UNREADABLE', detail: unreadable };
  return screenshots.filter((screenshot) => screenshot !== null);
}
