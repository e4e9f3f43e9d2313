import { effect, untracked } from '@preact/signals';
import { unlessAuditGone } from '../../messages/problem';
import type { Payload, RequestType } from '../../messages/requests';
import { attempt, attemptLong, say } from './feedback';
import { reloadLibrary } from './library';
import type { Phrase, Store } from './store';

/** Keeps the overview in step with what is stored, while the Audit tab shows. One request is under way at a time. */
export function followAudit(store: Store): void {
  let isReading = false;
  let isStale = false;
  async function read(): Promise<void> {
    isStale = true;
    if (isReading) return;
    for (isReading = true; isStale;) {
      isStale = false;
      const auditId = store.activeAuditId.value;
      await attempt(store, async () => {
        const overview = auditId ? await store.backend.send('overview', { auditId }).catch(unlessAuditGone) : undefined;
        // One that is out of date already may replace an older one, but must not be the first thing shown.
        if (store.view.value === 'audit' && (!isStale || store.overview.value)) store.overview.value = overview;
      });
    }
    isReading = false;
  }
  effect(() => {
    void [store.pageChanges.value, store.verdicts.value, store.activeAudit.value];
    if (store.view.value === 'audit') untracked(() => void read());
    else store.overview.value = undefined;
  });
}

/** Makes a change to what is stored, and says that it is done. */
export async function changeStored<Type extends RequestType>(
  store: Store,
  type: Type,
  payload: Payload<Type>,
  done: Phrase,
): Promise<boolean> {
  const hasWorked = await attemptLong(store, async () => {
    await store.backend.send(type, payload);
    await Promise.all([reloadLibrary(store), store.backend.catchUp()]);
  });
  if (hasWorked) say(store, done);
  return hasWorked;
}
