import type { Backend } from '../../messages/requests';
import { followDetails } from './describing';
import { followOverlay } from './highlighting';
import { followLanguage, localeOf, translatorFor } from './language';
import { firstLibrary, followLibrary } from './library';
import { followList } from './list';
import { followScans } from './scanning';
import { Store, type Inspector } from './store';

/** A store that knows what is stored, and keeps up with it. */
export async function openStore(backend: Backend, inspector?: Inspector): Promise<Store> {
  const { library, problem } = await firstLibrary(backend);
  const store = new Store(backend, library, await translatorFor(localeOf(backend, library)), inspector);
  store.problem.value = problem;
  followLibrary(store);
  followLanguage(store);
  return store;
}

/** A store that also keeps up with its tab, and keeps the tab's boxes up with itself. */
export async function startStore(backend: Backend, inspector?: Inspector): Promise<Store> {
  const store = await openStore(backend, inspector);
  followScans(store);
  followDetails(store);
  followOverlay(store);
  followList(store);
  return store;
}
