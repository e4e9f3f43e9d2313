import { batch } from '@preact/signals';
import type { Verdict } from '../../../audit/format/stored';
import { mergeVerdicts } from '../../../audit/merge';
import { verdictKey, verdictsOf } from '../../../audit/verdict';
import { problemData, type ProblemData } from '../../messages/problem';
import type { Backend, Library } from '../../messages/requests';
import { attempt } from './feedback';
import type { Store } from './store';

/** Going through a long list at every key would slow the typing of a note. */
const NOTE_DELAY_MS = 400;

export const EMPTY_LIBRARY: Library = {
  locale: null,
  activeAuditId: null,
  audits: [],
  verdicts: [],
  unreadable: 0,
  isPrivate: false,
};

/** Scanning must work even when storage does not, so then the library starts empty. */
export async function firstLibrary(backend: Backend): Promise<{ library: Library; problem?: ProblemData }> {
  try {
    return { library: await backend.send('library', {}) };
  } catch (error) {
    return { library: EMPTY_LIBRARY, problem: problemData(error) };
  }
}

export function reloadLibrary(store: Store): Promise<boolean> {
  const { requests } = store;
  const request = ++requests.library;
  return attempt(store, async () => {
    const library = await store.backend.send('library', {});
    if (request < requests.libraryShown) return;
    requests.libraryShown = request;
    store.notedVerdicts.length = 0;
    batch(() => {
      store.library.value = library;
      store.verdicts.value = verdictsOf(library.verdicts);
    });
  });
}

/** A panel hears of its own change twice, as the answer and as a notice, and in either order. */
export function showVerdicts(store: Store, ...changed: Verdict[]): void {
  const verdicts = new Map(store.verdicts.value);
  let hasNews = false;
  for (const verdict of [...store.notedVerdicts.splice(0), ...changed]) {
    const known = verdicts.get(verdictKey(verdict));
    const merged = known ? mergeVerdicts(known, verdict) : verdict;
    hasNews ||= JSON.stringify(merged) !== JSON.stringify(known);
    verdicts.set(verdictKey(verdict), merged);
  }
  if (hasNews) store.verdicts.value = verdicts;
}

export function followLibrary(store: Store): void {
  let noteTimer: ReturnType<typeof setTimeout> | undefined;
  store.backend.onNotice((notice) => {
    if (!('isPrivate' in notice) || notice.isPrivate !== store.library.value.isPrivate) return;
    if (notice.type === 'libraryChanged') void reloadLibrary(store);
    if (notice.type === 'libraryChanged' || notice.type === 'pagesChanged') store.pageChanges.value++;
    if (notice.type === 'libraryChanged' || notice.type === 'screenshotsChanged') store.screenshotChanges.value++;
    if (notice.type !== 'verdictChanged' || notice.auditId !== store.activeAuditId.value) return;
    if (!notice.isNote) return showVerdicts(store, notice.verdict);
    store.notedVerdicts.push(notice.verdict);
    clearTimeout(noteTimer);
    noteTimer = setTimeout(() => showVerdicts(store), NOTE_DELAY_MS);
  });
}
