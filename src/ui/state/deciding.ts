import type { Decision } from '../../model/stored';
import type { App } from './app';
import type { Entry } from './entries';

/** Decides for all identical controls, or for this one alone if it is excepted. `null` takes the decision back. */
export async function decide({ library, feedback }: App, entry: Entry, decision: Decision | null): Promise<boolean> {
  const { url, occurrence, ruling } = entry;
  const isSaved = await library.changeVerdict(
    entry,
    ruling?.isExcepted ? { except: { url, occurrence }, decision } : { decision },
  );
  if (isSaved) feedback.say((t) => t(decision ? `marked_${decision}` : 'verdictUndone'));
  return isSaved;
}

export async function decideAndMoveOn(app: App, entry: Entry, decision: Decision): Promise<void> {
  const next = app.listing.value.nextOpen();
  if (!(await decide(app, entry, decision))) return;
  if (next) await app.page.open(next);
  else app.feedback.say((t) => `${t(`marked_${decision}`)} ${t('nothingOpen')}`);
}
