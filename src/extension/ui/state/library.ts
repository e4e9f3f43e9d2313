import { problemData, type ProblemData } from '../../messages/problem';
import type { Backend, Library } from '../../messages/requests';
import { attempt } from './feedback';
import type { Store } from './store';

export const EMPTY_LIBRARY: Library = {
  locale: null,
  activeAuditId: null,
  audits: [],
  verdicts: [],
  unreadable: [],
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
    store.library.value = library;
  });
}

export function followLibrary(store: Store): void {
  store.backend.onNotice((notice) => {
    if (notice.type === 'libraryChanged' && notice.keys.some((key) => !/^(page|screenshot):/.test(key)))
      void reloadLibrary(store);
  });
}
