import { CircleCheck, SearchX } from 'lucide-preact';
import type { VNode } from 'preact';
import { decideAndMoveOn, undoVerdict } from '../state/verdicts';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { FilterBar } from './filter-bar';
import { FindingDetails } from './finding-details';
import { FindingList } from './finding-list';
import { NothingFound } from './nothing-found';
import { useStore, useTranslator } from './store-context';
import { NOTE_ID } from './verdict-section';

function NoRows(): VNode {
  const t = useTranslator();
  const { listing, page } = useStore();
  const { counts, query } = listing;
  const { fail, cantTell, pass } = counts.value;
  if (fail + cantTell > 0 || query.value) {
    return <EmptyState icon={SearchX} title={t('noMatchTitle')} text={t('noMatchText')} />;
  }
  const isWhole = !page.value?.unscanned.length && !page.value?.isPartial;
  if (pass === 0) return <NothingFound isWhole={isWhole} />;
  return (
    <EmptyState
      icon={CircleCheck}
      tone="pass"
      title={t(isWhole ? 'allPassTitle' : 'allReadPassTitle', { count: pass })}
      text={t('allPassText')}
    >
      <Button onClick={() => listing.showOutcome('pass', true)}>{t('showPasses')}</Button>
    </EmptyState>
  );
}

/** A list with its filters and the selected finding's details. */
export function Workspace(): VNode {
  const store = useStore();
  const selection = store.listing.selection.value;

  // Single keys act only while focus is in the list or the details, as WCAG 2.1.4 asks.
  const onKeyDown = (event: KeyboardEvent): void => {
    const isTyping = event.target instanceof HTMLTextAreaElement || event.isComposing;
    if (!selection || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const { reviewed } = selection;
    const actions: Record<string, () => unknown> = {
      p: () => decideAndMoveOn(store, reviewed, 'pass'),
      f: () => decideAndMoveOn(store, reviewed, 'fail'),
      u: () => undoVerdict(store, reviewed),
      n: () => document.getElementById(NOTE_ID)?.focus(),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    void action();
  };

  return (
    <>
      <FilterBar />
      {selection ? (
        <div class="workspace" onKeyDown={onKeyDown}>
          <FindingList />
          <FindingDetails row={selection.row} reviewed={selection.reviewed} />
        </div>
      ) : (
        <NoRows />
      )}
    </>
  );
}
