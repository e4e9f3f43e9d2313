import { ChevronLeft, ChevronRight, ClipboardList, Copy, SquareDashedMousePointer, UserCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ListedFinding } from '../../../audit/review';
import { selectorOf } from '../../../engine/model/details';
import { isBestPractice } from '../../../engine/model/finding';
import { identityOf } from '../../../engine/model/identity';
import { copy, copyTickets } from '../state/exporting';
import { attempt } from '../state/feedback';
import { selectFinding } from '../state/highlighting';
import type { Row } from '../state/rows';
import { Button } from './button';
import { BestPracticeIcon, OutcomeChip } from './outcome';
import { useStore, useTranslator } from './store-context';
import { useRead } from './use-read';

interface Props {
  row: Row;
  reviewed: ListedFinding;
}

function GroupStepper({ row: { members }, reviewed }: Props): VNode {
  const t = useTranslator();
  const store = useStore();
  const index = members.indexOf(reviewed);
  const step = (by: number): void => void selectFinding(store, members.at((index + by) % members.length) ?? reviewed);
  return (
    <span class="stepper">
      <Button icon={ChevronLeft} isIconOnly class="quiet" onClick={() => step(-1)}>
        {t('previousInGroup')}
      </Button>
      <span aria-live="polite">{t('positionInGroup', { position: index + 1, count: members.length })}</span>
      <Button icon={ChevronRight} isIconOnly class="quiet" onClick={() => step(1)}>
        {t('nextInGroup')}
      </Button>
    </span>
  );
}

/** What the audit's retest makes of the control. */
function RetestChip({ reviewed: { finding, url, key, outcome } }: { reviewed: ListedFinding }): VNode | null {
  const t = useTranslator();
  const { activeAudit, backend, pageChanges } = useStore();
  const audit = activeAudit.value;
  const status = useRead(
    async () =>
      audit?.retests.length
        ? backend.send('statusOf', { auditId: audit.id, url, id: finding.id, control: identityOf(finding) })
        : null,
    key,
    [audit, finding.id, outcome, pageChanges.value],
  );
  return status && (finding.outcome !== 'pass' || status === 'fixed') ? (
    <span class="chip">{t(`status_${status}`)}</span>
  ) : null;
}

export function DetailsHeader({ row, reviewed }: Props): VNode {
  const t = useTranslator();
  const store = useStore();
  const { inspector } = store;
  const { finding, ruling, details, isGone } = reviewed;
  return (
    <div class="details-header">
      <h2>
        <span class="row-number">{row.number}</span>{' '}
        {isBestPractice(finding) ? (
          <span class="chip">
            <BestPracticeIcon />
            {t('bestPractice')}
          </span>
        ) : (
          <OutcomeChip t={t} outcome={finding.outcome} />
        )}{' '}
        {ruling?.decision && (
          <span class={`chip ${ruling.decision}`}>
            <UserCheck size={14} aria-hidden="true" />
            {t(`verdict_${ruling.decision}`)}
          </span>
        )}{' '}
        <RetestChip reviewed={reviewed} />
      </h2>
      {row.members.length > 1 && <GroupStepper row={row} reviewed={reviewed} />}
      <div class="actions">
        {inspector && !isGone && (
          <Button
            icon={SquareDashedMousePointer}
            class="quiet"
            onClick={() => void attempt(store, () => inspector.reveal(finding.id))}
          >
            {t('reveal')}
          </Button>
        )}
        <Button
          icon={Copy}
          class="quiet"
          aria-disabled={!details}
          onClick={() => details && void copy(store, () => selectorOf(details))}
        >
          {t('copySelector')}
        </Button>
        {inspector && (ruling?.decision ?? finding.outcome) !== 'pass' && !isBestPractice(finding) && (
          <Button icon={ClipboardList} class="quiet" onClick={() => void copyTickets(store, reviewed)}>
            {t('copyTicket')}
          </Button>
        )}
      </div>
    </div>
  );
}
