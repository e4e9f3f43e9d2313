import type { VNode } from 'preact';
import { OUTCOMES } from '../../../engine/model/finding';
import { OutcomeIcon } from './outcome';
import { useStore, useTranslator } from './store-context';

export function FilterBar(): VNode {
  const t = useTranslator();
  const { listing: current, inspector } = useStore();
  const listing = current.value;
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
