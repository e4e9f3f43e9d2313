import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { originOf } from '../../../audit/page-address';
import type { ListedFinding, ReviewedFinding } from '../../../audit/review';
import { selectorOf } from '../../../engine/model/details';
import { identityOf } from '../../../engine/model/identity';
import { wherePhrase } from '../../../i18n/phrases';
import { withDetails } from '../state/describing';
import { attempt } from '../state/feedback';
import { setExcepted } from '../state/verdicts';
import { useStore, useTranslator } from './store-context';
import { useRead } from './use-read';

const MOST_LISTED = 200;

function PlaceChoice({ place, isSelected }: { place: ReviewedFinding; isSelected: boolean }): VNode {
  const t = useTranslator();
  const store = useStore();
  return (
    <label>
      <input
        type="checkbox"
        checked={!place.ruling?.exceptionId}
        onChange={({ currentTarget: { checked } }) => void setExcepted(store, place, !checked)}
      />
      <span>
        {isSelected ? <b>{t('thisControl')}</b> : t('nthControl', { number: place.occurrence + 1 })}{' '}
        {place.details && <code>{selectorOf(place.details)}</code>} {wherePhrase(t, place)}
        <span class="url">{place.url}</span>
      </span>
    </label>
  );
}

/** Where a verdict applies, in the list and in the active audit. Unticking a place excepts it. */
export function VerdictPlaces({ reviewed }: { reviewed: ListedFinding }): VNode {
  const t = useTranslator();
  const store = useStore();
  const { listing, activeAuditId, backend, pageChanges, verdicts } = store;
  const isOpen = useSignal(false);
  const { url, identity, finding } = reviewed;
  const origin = originOf(url);
  const live = listing.all.value.filter((other) => other.identity === identity && originOf(other.url) === origin);
  const listed = live.filter((place, index) => index < MOST_LISTED || place === reviewed);
  // The audit's record of a page in the list would have its controls a second time.
  const listedUrls = [...new Set(live.map((place) => place.url))];
  const auditId = activeAuditId.value;
  const count = isOpen.value ? MOST_LISTED : 0;
  const recorded = useRead(
    async () =>
      auditId ? backend.send('placesOf', { auditId, url, control: identityOf(finding), listedUrls, count }) : undefined,
    `${auditId}\n${origin}\n${identity}`,
    [listedUrls.join(), count, pageChanges.value, isOpen.value && verdicts.value],
  );
  useEffect(
    () => void (isOpen.value && attempt(store, () => withDetails(store, listed))),
    [isOpen.value, reviewed.key],
  );
  return (
    <details class="places" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>{t('appliesTo', { count: live.length + (recorded?.total ?? 0), origin })}</summary>
      <p class="hint">{t('exceptHint')}</p>
      {isOpen.value &&
        [...listed, ...(recorded?.places ?? [])].map((place) => (
          <PlaceChoice place={place} isSelected={place === reviewed} />
        ))}
    </details>
  );
}
