import { UserCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import type { DiffPiece } from '../../../engine/model/explanation';
import { DiffText } from '../../../report/markup/diff-text';
import { explanationOf, type Row } from '../state/entries';
import { useApp, useTranslator } from './app-context';
import { OutcomeIcon } from './outcome';

interface Props {
  row: Row;
  index: number;
  total: number;
  top: number;
  isSelected: boolean;
}

/** More than any row has room for. */
const LONGEST_LINE = 300;

function clip(pieces: DiffPiece[]): DiffPiece[] {
  let room = LONGEST_LINE;
  return pieces.flatMap((piece) => {
    const text = piece.text.slice(0, Math.max(room, 0));
    room -= text.length;
    return text ? { ...piece, text } : [];
  });
}

export const rowId = (index: number): string => `row-${index}`;

export function FindingRow({ row: { number, entries }, index, total, top, isSelected }: Props): VNode {
  const t = useTranslator();
  const { page } = useApp();
  const [entry] = entries;
  const finding = entry.trial?.finding ?? entry.finding;
  const { diff } = explanationOf(finding);
  const isGone = entries.every((member) => member.isGone);
  return (
    <div
      id={rowId(index)}
      class={`row ${isGone ? 'gone' : ''}`}
      role="option"
      aria-selected={isSelected}
      aria-posinset={index + 1}
      aria-setsize={total}
      style={{ top: `${top}px` }}
      onClick={() => void page.open(entries.find((member) => !member.isGone) ?? entry)}
    >
      <span class="row-number">{number}</span>
      <span class="row-outcome" title={t(`outcome_${entry.outcome}`)}>
        <OutcomeIcon outcome={entry.outcome} />
        <span class="visually-hidden">{t(`outcome_${entry.outcome}`)}</span>
      </span>
      <span class="row-key">{t('shortLabel')}</span>
      <span class="row-text">
        <DiffText t={t} pieces={clip(diff.visibleLabel)} lang={finding.lang} />
      </span>
      <span class="row-key second">{t('shortName')}</span>
      <span class="row-text second">
        <DiffText t={t} pieces={clip(diff.accessibleName)} lang={finding.lang} />
      </span>
      <span class="row-tags">
        {entries.length > 1 && <span class="chip">{t('times', { count: entries.length })}</span>}
        {isGone && <span class="chip">{t('gone')}</span>}
        {entry.trial && <span class="chip">{t('fixOnTrial')}</span>}
        <span class="row-role">{finding.role}</span>
      </span>
      {entry.ruling?.decision && (
        <span class="row-verdict">
          <UserCheck size={12} aria-hidden="true" />
          <span class="visually-hidden">{t(`marked_${entry.ruling.decision}`)}</span>
          {t('ruleSaid', { outcome: t(`outcome_${entry.finding.outcome}`) })}
        </span>
      )}
    </div>
  );
}
