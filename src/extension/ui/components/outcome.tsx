import { CircleCheck, CircleQuestionMark, Lightbulb, OctagonX } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Outcome } from '../../../engine/model/finding';
import type { Translator } from '../../../i18n/translator';

const ICONS = { fail: OctagonX, cantTell: CircleQuestionMark, pass: CircleCheck };

export function OutcomeIcon({ outcome }: { outcome: Outcome }): VNode {
  const Icon = ICONS[outcome];
  return <Icon size={14} class={`outcome-icon ${outcome}`} aria-hidden="true" />;
}

export function OutcomeChip({ t, outcome }: { t: Translator; outcome: Outcome }): VNode {
  return (
    <span class={`chip ${outcome}`}>
      <OutcomeIcon outcome={outcome} />
      {t(`outcome_${outcome}`)}
    </span>
  );
}

/** Stands in place of an outcome, which best practice does not have. */
export const BestPracticeIcon = (): VNode => <Lightbulb size={14} class="outcome-icon" aria-hidden="true" />;
