import { placeOf } from '../../../audit/place';
import type { ReviewedFinding } from '../../../audit/review';
import type { Decision } from '../../../audit/stored';
import type { VerdictChange } from '../../../audit/verdict';
import { identityOf } from '../../../engine/model/identity';
import { attempt, say } from './feedback';
import { selectFinding } from './highlighting';
import { reloadLibrary } from './library';
import { keepPicture } from './pictures';
import type { Store } from './store';

export function changeVerdict(
  store: Store,
  { url, finding }: ReviewedFinding,
  change: VerdictChange,
): Promise<boolean> {
  return attempt(store, async () => {
    await store.backend.send('changeVerdict', { url, control: identityOf(finding), change });
    // Whatever the user does next must see the change.
    await reloadLibrary(store);
  });
}

/** Decides for all identical controls, or for this one alone if it is excepted. `null` takes the decision back. */
export async function decide(store: Store, reviewed: ReviewedFinding, decision: Decision | null): Promise<boolean> {
  const change = reviewed.ruling?.isExcepted ? { except: placeOf(reviewed), decision } : { decision };
  const isSaved = await changeVerdict(store, reviewed, change);
  if (isSaved && decision === 'fail') await attempt(store, () => keepPicture(store, reviewed));
  if (isSaved) say(store, (t) => t(decision ? `marked_${decision}` : 'verdictUndone'));
  return isSaved;
}

export async function decideAndMoveOn(store: Store, reviewed: ReviewedFinding, decision: Decision): Promise<void> {
  const next = store.listing.nextOpen();
  if (!(await decide(store, reviewed, decision))) return;
  store.movedOnFrom = reviewed.key;
  if (next) await selectFinding(store, next);
  else say(store, (t) => `${t(`marked_${decision}`)} ${t('nothingOpen')}`);
}

/** Undoes the selected finding's verdict. If it has none, it goes back to the one that was just moved on from. */
export async function undoVerdict(store: Store, selected: ReviewedFinding): Promise<void> {
  const previous = store.listing.all.value.find(({ key }) => key === store.movedOnFrom);
  const decided = [selected, previous].find((candidate) => candidate?.ruling?.decision);
  if (decided && (await decide(store, decided, null))) await selectFinding(store, decided);
}
