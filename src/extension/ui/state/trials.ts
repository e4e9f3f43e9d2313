import type { ReviewedFinding } from '../../../audit/review';
import type { Fix } from '../../../engine/model/fix';
import { attempt, say } from './feedback';
import type { Store } from './store';

export function tryFix(store: Store, { finding: { id } }: ReviewedFinding, { edits }: Fix): Promise<boolean> {
  return attempt(store, async () => {
    const trial = await store.backend.send('tryFix', { id, edits });
    store.trials.value = new Map(store.trials.value).set(id, trial);
    say(store, (t) => t('fixApplied'));
  });
}

export function undoFix(store: Store, { finding: { id } }: ReviewedFinding): Promise<boolean> {
  return attempt(store, async () => {
    await store.backend.send('undoFix', { id }).finally(() => {
      store.trials.value = new Map([...store.trials.value].filter(([other]) => other !== id));
    });
    say(store, (t) => t('fixUndone'));
  });
}
