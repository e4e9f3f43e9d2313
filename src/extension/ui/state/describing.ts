import { computed, effect, untracked } from '@preact/signals';
import type { ListedFinding } from '../../../audit/review';
import { attempt } from './feedback';
import { changeList } from './list';
import type { Store } from './store';

const lacksDetails = ({ details, isGone }: ListedFinding): boolean => !details && !isGone;

/** Has the details that these findings still lack read from the page, and gives the findings with them. */
export async function withDetails(store: Store, wanted: ListedFinding[]): Promise<ListedFinding[]> {
  const keys = wanted.filter(lacksDetails).map(({ key }) => key);
  if (keys.length === 0) return wanted;
  await changeList(store, 'describeListed', { keys });
  const byKey = new Map(store.listing.all.value.map((listed) => [listed.key, listed]));
  return wanted.flatMap(({ key }) => byKey.get(key) ?? []);
}

export function followDetails(store: Store): void {
  const selected = computed(() => store.listing.selection.value?.reviewed);
  const lackingKey = computed(() => selected.value && lacksDetails(selected.value) && selected.value.key);
  effect(() => {
    const key = lackingKey.value;
    if (key) untracked(() => void attempt(store, () => store.backend.send('describeListed', { keys: [key] })));
  });
}
