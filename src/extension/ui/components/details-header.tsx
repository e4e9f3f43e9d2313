import { ChevronLeft, ChevronRight, ClipboardList, Copy, SquareDashedMousePointer, UserCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { selectorOf } from '../../../engine/model/details';
import type { Entry, Row } from '../state/entries';
import { copy, copyTickets } from '../state/exporting';
import { useApp, useTranslator } from './app-context';
import { Button } from './button';
import { OutcomeChip } from './outcome';

interface Props {
  row: Row;
  entry: Entry;
}

function GroupStepper({ row: { entries }, entry }: Props): VNode {
  const t = useTranslator();
  const { page } = useApp();
  const index = entries.indexOf(entry);
  const step = (by: number): void => void page.open(entries.at((index + by) % entries.length) ?? entry);
  return (
    <span class="stepper">
      <Button icon={ChevronLeft} isIconOnly class="quiet" onClick={() => step(-1)}>
        {t('previousInGroup')}
      </Button>
      <span aria-live="polite">{t('positionInGroup', { position: index + 1, count: entries.length })}</span>
      <Button icon={ChevronRight} isIconOnly class="quiet" onClick={() => step(1)}>
        {t('nextInGroup')}
      </Button>
    </span>
  );
}

/** How the active audit's last scan of this page compares with the one before. */
function RetestChip({ entry }: { entry: Entry }): VNode | null {
  const t = useTranslator();
  const page = useApp().audit.pages.value.find(({ url }) => url === entry.url);
  const status =
    page && page.scans > 1 ? page.findings.find(({ finding }) => finding.id === entry.finding.id)?.status : undefined;
  return status && entry.finding.outcome !== 'pass' ? <span class="chip">{t(`status_${status}`)}</span> : null;
}

export function DetailsHeader({ row, entry }: Props): VNode {
  const t = useTranslator();
  const app = useApp();
  const { inspector, feedback } = app;
  const { finding, ruling, details, isGone } = entry;
  return (
    <div class="details-header">
      <h2>
        <span class="row-number">{row.number}</span> <OutcomeChip t={t} outcome={finding.outcome} />{' '}
        {ruling?.decision && (
          <span class={`chip ${ruling.decision}`}>
            <UserCheck size={14} aria-hidden="true" />
            {t(`verdict_${ruling.decision}`)}
          </span>
        )}{' '}
        <RetestChip entry={entry} />
      </h2>
      {row.entries.length > 1 && <GroupStepper row={row} entry={entry} />}
      <div class="actions">
        {inspector && !isGone && (
          <Button
            icon={SquareDashedMousePointer}
            class="quiet"
            onClick={() => void feedback.attempt(() => inspector.reveal(finding.id))}
          >
            {t('reveal')}
          </Button>
        )}
        <Button
          icon={Copy}
          class="quiet"
          aria-disabled={!details}
          onClick={() => details && void copy(app, () => selectorOf(details))}
        >
          {t('copySelector')}
        </Button>
        {inspector && (finding.outcome !== 'pass' || ruling?.decision === 'fail') && (
          <Button icon={ClipboardList} class="quiet" onClick={() => void copyTickets(app, entry)}>
            {t('copyTicket')}
          </Button>
        )}
      </div>
    </div>
  );
}
