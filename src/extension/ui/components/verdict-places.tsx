import type { VNode } from 'preact';
import { placeOf } from '../../../audit/place';
import { allReviewed, isUnfixed } from '../../../audit/review';
import { identityKey } from '../../../audit/verdict';
import { selectorOf } from '../../../engine/model/details';
import { originOf } from '../../../engine/model/secrets';
import type { Entry } from '../state/entries';
import { useApp, useTranslator } from './app-context';

const MOST_LISTED = 200;

/** Where a verdict applies, on this page and in the active audit. Unticking a place excepts it. */
export function VerdictPlaces({ entry }: { entry: Entry }): VNode {
  const t = useTranslator();
  const { listing, audit, library } = useApp();
  const origin = originOf(entry.url);
  const recorded = allReviewed(audit.pages.value).filter(
    (reviewed) =>
      reviewed.finding.visibleLabel === entry.finding.visibleLabel &&
      identityKey(reviewed.finding) === entry.identity &&
      isUnfixed(reviewed),
  );
  const live = listing.value.entries.value.filter(({ identity }) => identity === entry.identity);
  const liveUrls = new Set(live.map(({ url }) => url));
  // The audit's record of a page that is on screen would list its controls a second time.
  const places = [...live, ...recorded.filter(({ url }) => !liveUrls.has(url))].filter(
    ({ url }) => originOf(url) === origin,
  );
  const listed = places.filter((place, index) => index < MOST_LISTED || place === entry);
  return (
    <details class="places">
      <summary>{t('appliesTo', { count: places.filter(({ ruling }) => !ruling?.isExcepted).length, origin })}</summary>
      <p class="hint">{t('exceptHint')}</p>
      {listed.map((place) => (
        <label>
          <input
            type="checkbox"
            checked={!place.ruling?.isExcepted}
            onChange={({ currentTarget: { checked } }) =>
              void library.changeVerdict(
                entry,
                checked ? { include: placeOf(place) } : { except: placeOf(place), decision: null },
              )
            }
          />
          <span>
            {place === entry ? <b>{t('thisControl')}</b> : t('nthControl', { number: place.occurrence + 1 })}{' '}
            {place.details && <code>{selectorOf(place.details)}</code>}
            <span class="url">{place.url}</span>
          </span>
        </label>
      ))}
    </details>
  );
}
