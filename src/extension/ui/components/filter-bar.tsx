import type { VNode } from 'preact';
import { OUTCOMES } from '../../../engine/model/finding';
import { BestPracticeIcon, OutcomeIcon } from './outcome';
import { useStore, useTranslator } from './store-context';

export function FilterBar(): VNode {
  const t = useTranslator();
  const { listing, inspector } = useStore();
  const bestPractice = listing.bestPractice.value.length;
  return (
    <div class="bar filters">
      <div class="outcome-filters" role="group" aria-label={t('filterByOutcome')}>
        {OUTCOMES.map((outcome) => (
          <label>
            <input
              type="checkbox"
              checked={listing.outcomes.value.has(outcome)}
              onChange={({ currentTarget }) => listing.showOutcome(outcome, currentTarget.checked)}
            />
            <OutcomeIcon outcome={outcome} />
            {t(`outcome_${outcome}`)}{' '}
            <b data-count={outcome}>{listing.counts.value[outcome].toLocaleString(t.locale)}</b>
          </label>
        ))}
        {bestPractice > 0 && (
          <label title={t('bestPracticeHint')}>
            <input
              type="checkbox"
              checked={listing.showsBestPractice.value}
              onChange={({ currentTarget }) => (listing.showsBestPractice.value = currentTarget.checked)}
            />
            <BestPracticeIcon />
            {t('bestPractice')} <b data-count="bestPractice">{bestPractice.toLocaleString(t.locale)}</b>
          </label>
        )}
      </div>
      {inspector && (
        <>
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={listing.query.value}
            onInput={({ currentTarget }) => (listing.query.value = currentTarget.value)}
          />
          <label>
            <input
              type="checkbox"
              checked={listing.isGrouped.value}
              onChange={({ currentTarget }) => (listing.isGrouped.value = currentTarget.checked)}
            />
            {t('groupIdentical')}
          </label>
        </>
      )}
    </div>
  );
}
