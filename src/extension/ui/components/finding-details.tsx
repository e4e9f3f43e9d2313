import { EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { questionOf } from '../../../engine/model/finding';
import { ManualSteps } from '../../../report/markup/manual-steps';
import type { Entry, Row } from '../state/entries';
import { useApp, useTranslator } from './app-context';
import { Comparison } from './comparison';
import { DetailsHeader } from './details-header';
import { FactsSection } from './facts-section';
import { FixSection } from './fix-section';
import { ScreenshotSection } from './screenshot-section';
import { VerdictSection } from './verdict-section';

export function FindingDetails({ row, entry }: { row: Row; entry: Entry }): VNode {
  const t = useTranslator();
  const { inspector } = useApp();
  const pane = useRef<HTMLElement>(null);
  const { finding, details, isGone } = entry;
  const question = questionOf(finding);
  useLayoutEffect(() => void pane.current?.scrollTo(0, 0), [entry.key]);
  return (
    <section ref={pane} class="details" aria-label={t('details')} tabIndex={0}>
      <DetailsHeader row={row} entry={entry} />
      {isGone && (
        <p class="notice">
          <EyeOff size={14} aria-hidden="true" /> {t('goneExplained')}
        </p>
      )}
      <Comparison t={t} finding={finding} details={details} />
      {question && (
        <section>
          <h3>{t('howToCheck')}</h3>
          <ManualSteps t={t} question={question} suggestion={finding.suggestion} />
        </section>
      )}
      {/* First comes what the user needs next: the fix for a failure, and a decision for anything else. */}
      {finding.outcome === 'fail' && <FixSection entry={entry} />}
      <VerdictSection entry={entry} />
      {finding.outcome === 'cantTell' && <FixSection entry={entry} />}
      {inspector && <ScreenshotSection entry={entry} />}
      <FactsSection entry={entry} />
    </section>
  );
}
