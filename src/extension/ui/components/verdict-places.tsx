import type { VNode } from 'preact';
import { originOf } from '../../../audit/page-address';
import { placeOf } from '../../../audit/place';
import { allReviewed, isUnfixed, type ReviewedFinding } from '../../../audit/review';
import { selectorOf } from '../../../engine/model/details';
import { changeVerdict } from '../state/verdicts';
import { useStore, useTranslator } from './store-context';

const MOST_LISTED = 200;

/** Where a verdict applies, on this page and in the active audit. Unticking a place excepts it. */
export function VerdictPlaces({ reviewed }: { reviewed: ReviewedFinding }): VNode {
  const t = useTranslator();
  const store = useStore();
  const { listing, auditPages } = store;
  const origin = originOf(reviewed.url);
  const recorded = allReviewed(auditPages.value).filter(
    (other) => other.identity === reviewed.identity && isUnfixed(other),
  );
  const live = listing.all.value.filter(({ identity }) => identity === reviewed.identity);
  const liveUrls = new Set(live.map(({ url }) => url));
  // The audit's record of a page that is on screen would list its controls a second time.
  const places = [...live, ...recorded.filter(({ url }) => !liveUrls.has(url))].filter(
    ({ url }) => originOf(url) === origin,
  );
  const listed = places.filter((place, index) => index < MOST_LISTED || place === reviewed);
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
              void changeVerdict(
                store,
                reviewed,
                checked ? { include: placeOf(place) } : { except: placeOf(place), decision: null },
              )
            }
          />
          <span>
            {place === reviewed ? <b>{t('thisControl')}</b> : t('nthControl', { number: place.occurrence + 1 })}{' '}
            {place.details && <code>{selectorOf(place.details)}</code>}
            <span class="url">{place.url}</span>
          </span>
        </label>
      ))}
    </details>
  );
}
