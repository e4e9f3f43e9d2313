import type { Backend } from '../../messages/requests';
import { followBadge } from './badge';
import { followDetails } from './describing';
import { followOverlay } from './highlighting';
import { followLanguage, localeOf, translatorFor } from './language';
import { firstLibrary, followLibrary } from './library';
import { leavePage } from './navigating';
import { followScans } from './scanning';
import { Store, type Inspector } from './store';
import { followWatch } from './watching';

/** A store that knows what is stored, and keeps up with it. */
export async function openStore(backend: Backend, inspector?: Inspector): Promise<Store> {
  const { library, problem } = await firstLibrary(backend);
  const store = new Store(backend, library, await translatorFor(localeOf(backend, library)), inspector);
  store.problem.value = problem;
  followLibrary(store);
  followLanguage(store);
  return store;
}

/** A store that also keeps up with its tab, and keeps the tab's badge and boxes up with itself. */
export async function startStore(backend: Backend, inspector?: Inspector): Promise<Store> {
  const store = await openStore(backend, inspector);
  followScans(store);
  followDetails(store);
  followOverlay(store);
  followBadge(store);
  const resumeWatchAfter = followWatch(store);
  backend.onNavigation((navigation) => {
    leavePage(store, navigation);
    resumeWatchAfter(navigation);
  });
  return store;
}
