import { placeOf } from '../../../audit/match/trace';
import type { ListedFinding } from '../../../audit/review';
import { isBestPractice } from '../../../engine/model/finding';
import { identityOf } from '../../../engine/model/identity';
import { problemData } from '../../messages/problem';
import type { Slot } from '../../messages/requests';
import { withDetails } from './describing';
import { attempt, say } from './feedback';
import type { Store } from './store';

export const slotOf = (listed: ListedFinding): Slot => ({
  key: listed.key,
  control: identityOf(listed.finding),
  place: placeOf(listed, listed.url),
});

/** Numbered boxes would be in the picture. */
function withoutBoxes(store: Store, action: () => Promise<void>): Promise<boolean> {
  const hadBoxes = store.showsAllBoxes.value;
  store.showsAllBoxes.value = false;
  return attempt(store, action).finally(() => (store.showsAllBoxes.value = hadBoxes));
}

const capture = ({ backend }: Store, listed: ListedFinding): Promise<void> =>
  backend.send('attachScreenshot', { ...slotOf(listed), id: listed.finding.id });

export async function attachScreenshot(store: Store, listed: ListedFinding): Promise<void> {
  if (await withoutBoxes(store, () => capture(store, listed))) say(store, (t) => t('screenshotAttached'));
}

/** Gives each failure of the page on screen a screenshot, unless it has one. It stops once `isCapturing` is unset. */
export async function attachToAllFailures(store: Store): Promise<void> {
  const { isCapturing, listing, list, backend } = store;
  const url = list.value.current?.url ?? '';
  const failures = listing.all.value.filter(
    ({ outcome, finding, urls }) => outcome === 'fail' && !isBestPractice(finding) && urls.includes(url),
  );
  const counts = { attached: 0, gone: 0 };
  isCapturing.value = true;
  const hasWorked = await withoutBoxes(store, async () => {
    for (const [index, failure] of (await withDetails(store, failures)).entries()) {
      if (!isCapturing.value) return;
      say(store, (t) => t('screenshotProgress', { position: index + 1, count: failures.length }));
      if (await backend.send('findScreenshot', slotOf(failure))) continue;
      const isTaken =
        !failure.isGone &&
        (await capture(store, failure).then(
          () => true,
          (error: unknown) => (problemData(error).code === 'CONTROL_GONE' ? false : Promise.reject(error)),
        ));
      counts[isTaken ? 'attached' : 'gone']++;
    }
  });
  isCapturing.value = false;
  if (hasWorked)
    say(store, (t) =>
      `${t('screenshotsAttached', { count: counts.attached })} ${counts.gone > 0 ? t('screenshotsMissed', { count: counts.gone }) : ''}`.trim(),
    );
}
