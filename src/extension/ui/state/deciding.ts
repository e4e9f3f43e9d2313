import { placeOf } from '../../../audit/place';
import type { Decision } from '../../../audit/stored';
import type { App } from './app';
import type { Entry } from './entries';

/** Decides for all identical controls, or for this one alone if it is excepted. `null` takes the decision back. */
export async function decide({ library, feedback }: App, entry: Entry, decision: Decision | null): Promise<boolean> {
  const isSaved = await library.changeVerdict(
    entry,
    entry.ruling?.isExcepted ? { except: placeOf(entry), decision } : { decision },
  );
  if (isSaved) feedback.say((t) => t(decision ? `marked_${decision}` : 'verdictUndone'));
  return isSaved;
}

export async function decideAndMoveOn(app: App, entry: Entry, decision: Decision): Promise<void> {
  const next = app.listing.value.nextOpen();
  if (!(await decide(app, entry, decision))) return;
  app.movedOnFrom = entry.key;
  if (next) await app.page.open(next);
  else app.feedback.say((t) => `${t(`marked_${decision}`)} ${t('nothingOpen')}`);
}

/** Undoes the selected finding's verdict. If it has none, it goes back to the one that was just moved on from. */
export async function undoVerdict(app: App, selected: Entry): Promise<void> {
  const previous = app.listing.value.entries.value.find(({ key }) => key === app.movedOnFrom);
  const entry = [selected, previous].find((candidate) => candidate?.ruling?.decision);
  if (entry && (await decide(app, entry, null))) await app.page.open(entry);
}
