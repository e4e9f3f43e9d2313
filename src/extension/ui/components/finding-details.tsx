import { EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ListedFinding } from '../../../audit/review';
import { questionOf } from '../../../engine/model/finding';
import { ManualSteps } from '../../../report/markup/manual-steps';
import { OtherStates } from '../../../report/markup/other-states';
import type { Row } from '../state/rows';
import { Comparison } from './comparison';
import { DetailsHeader } from './details-header';
import { FactsSection } from './facts-section';
import { FixSection } from './fix-section';
import { LabelPicture } from './label-picture';
import { ScreenshotSection } from './screenshot-section';
import { useStore, useTranslator } from './store-context';
import { VerdictSection } from './verdict-section';

export function FindingDetails({ row, reviewed }: { row: Row; reviewed: ListedFinding }): VNode {
  const t = useTranslator();
  const { inspector } = useStore();
  const pane = useRef<HTMLElement>(null);
  const { finding, details, isGone } = reviewed;
  const question = questionOf(finding);
  useLayoutEffect(() => void pane.current?.scrollTo(0, 0), [reviewed.key]);
  return (
    <section ref={pane} class="details" aria-label={t('details')} tabIndex={0}>
      <DetailsHeader row={row} reviewed={reviewed} />
      {isGone && (
        <p class="notice">
          <EyeOff size={14} aria-hidden="true" /> {t('goneExplained')}
        </p>
      )}
      <Comparison t={t} finding={finding} details={details}>
        {finding.labelSource === 'image' && <LabelPicture key={reviewed.key} reviewed={reviewed} />}
      </Comparison>
      <OtherStates t={t} findings={reviewed.otherStates} />
      {question && (
        <section>
          <h3>{t('howToCheck')}</h3>
          <ManualSteps t={t} question={question} suggestion={finding.suggestion} />
        </section>
      )}
      {/* First comes what the user needs next: the fix for a failure, and a decision for anything else. */}
      {finding.outcome === 'fail' && <FixSection reviewed={reviewed} />}
      <VerdictSection reviewed={reviewed} />
      {finding.outcome === 'cantTell' && <FixSection reviewed={reviewed} />}
      {inspector && <ScreenshotSection reviewed={reviewed} />}
      <FactsSection reviewed={reviewed} />
    </section>
  );
}
