import { Copy, Undo2, WandSparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ListedFinding } from '../../../audit/review';
import { explain } from '../../../engine/fix/explain';
import { FixMarkup } from '../../../report/markup/fix-markup';
import { copy } from '../state/exporting';
import { tryFix, undoFix } from '../state/trials';
import { Button } from './button';
import { OutcomeChip } from './outcome';
import { useStore, useTranslator } from './store-context';

export function FixSection({ reviewed }: { reviewed: ListedFinding }): VNode | null {
  const t = useTranslator();
  const store = useStore();
  const { finding, details, trial, isGone } = reviewed;
  const fix = useMemo(() => explain(finding, details).fix, [finding, details]);
  if (!fix) return null;
  return (
    <section>
      <h3>{t(finding.outcome === 'fail' ? 'fix' : 'fixIfItFails')}</h3>
      <FixMarkup t={t} fix={fix} />
      <div class="actions">
        <Button icon={Copy} onClick={() => void copy(store, () => fix.after)}>
          {t('copyFix')}
        </Button>
        {store.inspector && (!isGone || trial) && (
          // One button for both, so that focus stays on it.
          <Button
            icon={trial ? Undo2 : WandSparkles}
            onClick={() => void (trial ? undoFix(store, reviewed) : tryFix(store, reviewed, fix))}
          >
            {t(trial ? 'undoFix' : 'tryFix')}
          </Button>
        )}
      </div>
      {trial && (
        <p class="trial">
          <OutcomeChip t={t} outcome={reviewed.outcome} />{' '}
          {t('trialResult', { name: trial.finding?.accessibleName ?? fix.name })}
        </p>
      )}
    </section>
  );
}
