import { effect, untracked } from '@preact/signals';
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
        const overview = auditId ? store.backend.send('overview', { auditId }) : Promise.resolve(undefined);
        // An audit that has just been deleted has none.
        store.overview.value = await overview.catch((error) =>
          error.code === 'AUDIT_GONE' ? undefined : Promise.reject(error),
        );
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
