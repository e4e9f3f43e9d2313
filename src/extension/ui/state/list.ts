import { batch } from '@preact/signals';
import { countsSentence, unscannedSentence } from '../../../i18n/phrases';
import { applyUpdate } from '../../messages/list-update';
import type { Payload, RequestType } from '../../messages/requests';
import { attempt, say } from './feedback';
import type { Store } from './store';

/** Sends a request that changes the tab's list, and resolves once this panel shows the change. */
export async function changeList<Type extends RequestType>(
  { backend }: Store,
  type: Type,
  payload: Payload<Type>,
): Promise<void> {
  await backend.send(type, payload).finally(() => backend.catchUp());
}

/** The counts in it follow the list. */
export function sayCounts(store: Store, opening: 'scanFinished' | 'watchOn' | 'watchEnded' | 'listRestored'): void {
  say(store, (t) => {
    const { unreadable } = store.list.value;
    const unscanned = store.page.value?.unscanned.length ?? 0;
    if (unreadable && !store.isWatching.value) return unscannedSentence(t, unreadable);
    const sentences = [t(opening), countsSentence(t, store.listing.counts.value)];
    return [...sentences, ...(unscanned > 0 ? [t('unscannedCount', { count: unscanned })] : [])].join(' ');
  });
}

export async function clearList(store: Store): Promise<void> {
  if (await attempt(store, () => changeList(store, 'clearList', {}))) say(store, (t) => t('listCleared'));
}

export async function restoreList(store: Store): Promise<void> {
  if (await attempt(store, () => changeList(store, 'restoreList', {}))) sayCounts(store, 'listRestored');
}

/** Shows the list that the background has, whoever changes it. */
export function followList(store: Store): void {
  store.backend.onList((update) => {
    const before = store.list.value;
    const list = applyUpdate(before.controls, update);
    batch(() => {
      store.list.value = list;
      const isEmpty = list.pages.length === 0 && !list.unreadable;
      if (list.isWatching !== before.isWatching) sayCounts(store, list.isWatching ? 'watchOn' : 'watchEnded');
      else if (list.scans > before.scans && !isEmpty) sayCounts(store, 'scanFinished');
      else if (list.current?.url !== before.current?.url || list.current?.documentKey !== before.current?.documentKey) {
        if (list.isWatching) sayCounts(store, 'watchOn');
        else if (before.pages.length > 0 || before.unreadable) say(store, undefined);
      }
    });
  });
}
