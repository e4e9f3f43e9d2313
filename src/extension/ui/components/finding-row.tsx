import { UserCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import type { DiffPiece } from '../../../engine/model/explanation';
import { isBestPractice } from '../../../engine/model/finding';
import { DiffText } from '../../../report/markup/diff-text';
import { explanationOf } from '../state/explanations';
import { selectFinding } from '../state/highlighting';
import type { Row } from '../state/rows';
import { BestPracticeIcon, OutcomeIcon } from './outcome';
import { useStore, useTranslator } from './store-context';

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

export function FindingRow({ row: { number, members }, index, total, top, isSelected }: Props): VNode {
  const t = useTranslator();
  const store = useStore();
  const [reviewed] = members;
  const finding = reviewed.trial?.finding ?? reviewed.finding;
  const { diff } = explanationOf(finding);
  const isGone = members.every((member) => member.isGone);
  const isMinor = isBestPractice(reviewed.finding);
  const outcome = t(isMinor ? 'bestPractice' : `outcome_${reviewed.outcome}`);
  return (
    <div
      id={rowId(index)}
      class={`row ${isGone ? 'gone' : ''}`}
      role="option"
      aria-selected={isSelected}
      aria-posinset={index + 1}
      aria-setsize={total}
      style={{ top: `${top}px` }}
      onClick={() => void selectFinding(store, members.find((member) => !member.isGone) ?? reviewed)}
    >
      <span class="row-number">{number}</span>
      <span class="row-outcome" title={outcome}>
        {isMinor ? <BestPracticeIcon /> : <OutcomeIcon outcome={reviewed.outcome} />}
        <span class="visually-hidden">{outcome}</span>
      </span>
      <span class="row-key">{t('shortLabel')}</span>
      <span class="row-text">
        <DiffText t={t} pieces={clip(diff.visibleLabel)} lang={finding.lang} ifEmpty="wordsInPicture" />
      </span>
      <span class="row-key second">{t('shortName')}</span>
      <span class="row-text second">
        <DiffText t={t} pieces={clip(diff.accessibleName)} lang={finding.lang} ifEmpty="noName" />
      </span>
      <span class="row-tags">
        {members.length > 1 && <span class="chip">{t('times', { count: members.length })}</span>}
        {isGone && <span class="chip">{t('gone')}</span>}
        {reviewed.trial && <span class="chip">{t('fixOnTrial')}</span>}
        <span class="row-role">{finding.role}</span>
      </span>
      {reviewed.ruling?.decision && (
        <span class="row-verdict">
          <UserCheck size={12} aria-hidden="true" />
          <span class="visually-hidden">{t(`marked_${reviewed.ruling.decision}`)}</span>
          {isMinor
            ? t(`verdict_${reviewed.ruling.decision}`)
            : t('ruleSaid', { outcome: t(`outcome_${reviewed.finding.outcome}`) })}
        </span>
      )}
    </div>
  );
}
