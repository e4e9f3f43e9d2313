import { computed, effect } from '@preact/signals';
import type { ListedFinding } from '../../../audit/review';
import type { NumberedBox } from '../../messages/overlay';
import { attempt } from './feedback';
import type { Store } from './store';

/** Selects a finding, scrolls to its control and outlines it. */
export async function selectFinding(store: Store, reviewed: ListedFinding): Promise<void> {
  store.listing.select(reviewed);
  await attempt(store, async () => {
    // The element of one that is gone may now show something else. One that was only hidden is worth a try.
    const isHidden = store.list.value.controls.some(
      ({ key, presence }) => key === reviewed.key && presence === 'hidden',
    );
    const isWorthTrying = !reviewed.isGone || (isHidden && !store.isWatching.value);
    await store.backend.send('highlight', { id: isWorthTrying ? reviewed.finding.id : null });
    store.highlights.value++;
  });
}

export function dismissOverlay(store: Store): void {
  store.showsAllBoxes.value = false;
  void attempt(store, () => store.backend.send('clearOverlay', {}));
}

function drawBoxes(store: Store): void {
  const boxes = computed((): NumberedBox[] =>
    (store.showsAllBoxes.value ? store.listing.rows.value : []).flatMap(({ number, members }) =>
      members.filter(({ isGone }) => !isGone).map(({ finding, outcome }) => ({ id: finding.id, number, outcome })),
    ),
  );
  let drawn: NumberedBox[] = [];
  effect(() => {
    const next = boxes.value;
    const isSame = (box: NumberedBox, index: number): boolean =>
      box.id === drawn[index]?.id && box.number === drawn[index].number && box.outcome === drawn[index].outcome;
    if (next.length === drawn.length && next.every(isSame)) return;
    drawn = next;
    void attempt(store, () => store.backend.send('showBoxes', { boxes: next }));
  });
}

/** Keeps the page's numbered boxes in step with the list, and acts on what the user does with them. */
export function followOverlay(store: Store): void {
  drawBoxes(store);
  store.backend.onNotice((notice) => {
    if (notice.type === 'dismissed') store.showsAllBoxes.value = false;
    if (notice.type !== 'picked') return;
    const picked = store.listing.all.value.find(({ finding, isGone }) => finding.id === notice.id && !isGone);
    if (picked) void selectFinding(store, picked);
  });
}
