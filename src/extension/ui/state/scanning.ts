import { computed, effect } from '@preact/signals';
import type { Subtree } from '../../../engine/model/subtree';
import { attempt, say, SLOW_AFTER_MS } from './feedback';
import { changeList } from './list';
import type { Store } from './store';

const FOR_LIST = { advisories: true, isBrief: true };

/** Shows the progress of a request that scans. */
async function whileScanning(store: Store, action: () => Promise<void>): Promise<boolean> {
  const { requests, progress } = store;
  const request = ++requests.scan;
  store.problem.value = undefined;
  store.isRecording.value = false;
  progress.value = 0;
  const hasWorked = await attempt(store, action);
  if (request === requests.scan) progress.value = undefined;
  return hasWorked;
}

export function scanPage(store: Store, findSubtree?: () => Promise<Subtree>): Promise<boolean> {
  return whileScanning(store, async () => changeList(store, 'scan', { ...FOR_LIST, within: await findSubtree?.() }));
}

/** The audit forgets what it has of the page from this round. */
export function scanAfresh(store: Store): Promise<boolean> {
  return whileScanning(store, () => changeList(store, 'scan', { ...FOR_LIST, isAfresh: true }));
}

export function toggleWatch(store: Store): Promise<boolean> {
  if (store.isWatching.value) return attempt(store, () => changeList(store, 'stopWatch', {}));
  return whileScanning(store, () => changeList(store, 'watch', {}));
}

export function cancelScan(store: Store): void {
  store.requests.scan++;
  store.progress.value = undefined;
  say(store, (t) => t('scanCancelled'));
  void attempt(store, () => store.backend.send('cancel', {}));
}

export function followScans(store: Store): void {
  const { progress, isSlow } = store;
  const isScanning = computed(() => progress.value !== undefined);
  effect(() => {
    isSlow.value = false;
    const timer = isScanning.value ? setTimeout(() => (isSlow.value = true), SLOW_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  });
  store.backend.onNotice((notice) => {
    if (notice.type === 'progress' && isScanning.value) progress.value = notice.controls;
    if (notice.type === 'recording') store.isRecording.value = true;
    if (notice.type === 'troubled') store.problem.value = notice.problem;
  });
}
