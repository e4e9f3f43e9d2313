import type { ListedFinding } from '../../../audit/review';
import type { Fix } from '../../../engine/model/fix';
import { attempt, say } from './feedback';
import { changeList } from './list';
import type { Store } from './store';

export async function tryFix(store: Store, { finding: { id } }: ListedFinding, { edits }: Fix): Promise<void> {
  if (await attempt(store, () => changeList(store, 'tryFix', { id, edits }))) say(store, (t) => t('fixApplied'));
}

export async function undoFix(store: Store, { finding: { id } }: ListedFinding): Promise<void> {
  if (await attempt(store, () => changeList(store, 'undoFix', { id }))) say(store, (t) => t('fixUndone'));
}
