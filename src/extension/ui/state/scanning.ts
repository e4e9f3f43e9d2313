import { batch, computed, effect, untracked } from '@preact/signals';
import { ownTitle, pageAddress } from '../../../audit/page-address';
import { listOf, type Report } from '../../../engine/model/report';
import type { Subtree } from '../../../engine/model/subtree';
import { countsSentence, unscannedSentence } from '../../../i18n/phrases';
import { collect, unreviewed } from './collecting';
import { attempt, say, SLOW_AFTER_MS } from './feedback';
import type { ScannedPage, Store } from './store';

export const scannedPage = ({ url, title, unscanned, unreadable }: Omit<ScannedPage, 'scannedAt'>): ScannedPage => ({
  url: pageAddress(url),
  title: ownTitle(title, url),
  scannedAt: new Date().toISOString(),
  unscanned,
  unreadable,
});

function showReport(store: Store, report: Report, isPartial: boolean): void {
  const { collectedFindings, trials } = store;
  const page = { ...scannedPage(report), isPartial };
  // A fix that is only being tried has not changed the site, so its finding stays as it was.
  const onTrial = new Map(
    collectedFindings.value
      .filter(({ finding }) => trials.value.has(finding.id))
      .map((kept) => [kept.finding.id, kept]),
  );
  const found = listOf(report);
  const findings = found.filter(({ id }) => !onTrial.has(id));
  const outOfScope = [...onTrial.values()].filter(({ finding }) => !found.some(({ id }) => id === finding.id));
  batch(() => {
    store.page.value = page;
    collectedFindings.value = store.isWatching.value
      ? collect(collectedFindings.value, { findings, details: {}, goneIds: [] }, page.url)
      : [...outOfScope, ...found.map((finding) => onTrial.get(finding.id) ?? unreviewed(finding, page.url))];
    store.finishedScans.value++;
  });
}

export async function scanPage(store: Store, findSubtree?: () => Promise<Subtree>): Promise<void> {
  const { requests, progress } = store;
  const request = ++requests.scan;
  store.scanStartedAt = Date.now();
  store.problem.value = undefined;
  store.isRecording.value = false;
  progress.value = 0;
  await attempt(store, async () => {
    const within = await findSubtree?.();
    const report = await store.backend.send('scan', { advisories: true, within, requester: store.id });
    if (request === requests.scan) showReport(store, report, within !== undefined);
  });
  if (request === requests.scan) progress.value = undefined;
}

export function cancelScan(store: Store): void {
  store.requests.scan++;
  store.progress.value = undefined;
  say(store, (t) => t('scanCancelled'));
  void attempt(store, () => store.backend.send('cancel', {}));
}

/** Shows the tab's last scan, such as one made with the shortcut. */
export async function recallScan(store: Store): Promise<void> {
  const request = store.requests.scan;
  const report = await store.backend.send('recall', {}).catch(() => null);
  if (report && request === store.requests.scan) showReport(store, report, false);
}

function announceScan(store: Store): void {
  const [page, counts] = [store.page.value, store.listing.counts.value];
  const unscanned = page?.unscanned.length ?? 0;
  say(store, (t) =>
    page?.unreadable
      ? unscannedSentence(t, page.unreadable)
      : `${t('scanFinished')} ${countsSentence(t, counts)} ${unscanned > 0 ? t('unscannedCount', { count: unscanned }) : ''}`.trim(),
  );
}

export function followScans(store: Store): void {
  const { progress, isSlow } = store;
  const isScanning = computed(() => progress.value !== undefined);
  effect(() => {
    isSlow.value = false;
    const timer = isScanning.value ? setTimeout(() => (isSlow.value = true), SLOW_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  });
  effect(() => {
    if (store.finishedScans.value > 0) untracked(() => announceScan(store));
  });
  store.backend.onNotice((notice) => {
    if (notice.type === 'progress' && isScanning.value) progress.value = notice.controls;
    if (notice.type === 'scanned' && notice.requester !== store.id) void recallScan(store);
    if (notice.type === 'scanned' && notice.requester === store.id) store.isRecording.value = !!store.activeAudit.value;
    if (notice.type === 'troubled') store.problem.value = notice.problem;
  });
}
