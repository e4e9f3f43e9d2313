import type { Decision, Verdict } from '../../../audit/format/stored';
import { placeOf } from '../../../audit/match/trace';
import type { ListedFinding, ReviewedFinding } from '../../../audit/review';
import type { VerdictChange } from '../../../audit/verdict';
import { identityOf } from '../../../engine/model/identity';
import { attempt, say } from './feedback';
import { selectFinding } from './highlighting';
import { showVerdicts } from './library';
import { keepPicture } from './pictures';
import type { Store } from './store';

/** Gives the function that shows the change, or nothing if it could not be stored. */
async function storeChange(
  store: Store,
  { url, finding }: ReviewedFinding,
  change: VerdictChange,
): Promise<(() => void) | undefined> {
  const auditId = store.activeAuditId.value;
  let verdict: Verdict | undefined;
  await attempt(
    store,
    async () =>
      (verdict = await store.backend.send('changeVerdict', { auditId, url, control: identityOf(finding), change })),
  );
  const changed = verdict;
  return changed && (() => void (auditId === store.activeAuditId.value && showVerdicts(store, changed)));
}

async function changeVerdict(store: Store, reviewed: ReviewedFinding, change: VerdictChange): Promise<boolean> {
  const show = await storeChange(store, reviewed, change);
  show?.();
  return !!show;
}

/** Each key is sent at once, and waits for no earlier one. So closing the panel loses nothing. */
export const writeNote = (store: Store, reviewed: ReviewedFinding, note: string): Promise<(() => void) | undefined> =>
  storeChange(store, reviewed, { note, exceptionId: reviewed.ruling?.exceptionId });

export function setExcepted(store: Store, place: ReviewedFinding, isExcepted: boolean): Promise<boolean> {
  const exceptionId = place.ruling?.exceptionId ?? crypto.randomUUID();
  return changeVerdict(
    store,
    place,
    isExcepted ? { except: placeOf(place, place.url), exceptionId } : { include: true, exceptionId },
  );
}

/** Decides for all identical controls, or for this one alone if it is excepted. `null` takes the decision back. */
export async function decide(store: Store, reviewed: ListedFinding, decision: Decision | null): Promise<boolean> {
  const isSaved = await changeVerdict(store, reviewed, { decision, exceptionId: reviewed.ruling?.exceptionId });
  if (isSaved && decision === 'fail') await attempt(store, () => keepPicture(store, reviewed));
  if (isSaved) say(store, (t) => t(decision ? `marked_${decision}` : 'verdictUndone'));
  return isSaved;
}

export async function decideAndMoveOn(store: Store, reviewed: ListedFinding, decision: Decision): Promise<void> {
  const next = store.listing.nextOpen();
  if (!(await decide(store, reviewed, decision))) return;
  store.movedOnFrom = reviewed.key;
  if (next) await selectFinding(store, next);
  else say(store, (t) => `${t(`marked_${decision}`)} ${t('nothingOpen')}`);
}

/** Undoes the selected finding's verdict. If it has none, it goes back to the one that was just moved on from. */
export async function undoVerdict(store: Store, selected: ListedFinding): Promise<void> {
  const previous = store.listing.all.value.find(({ key }) => key === store.movedOnFrom);
  const decided = [selected, previous].find((candidate) => candidate?.ruling?.decision);
  if (decided && (await decide(store, decided, null))) await selectFinding(store, decided);
}
