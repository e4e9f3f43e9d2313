import { Copy, Undo2, WandSparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { explain } from '../../../engine/fix/explain';
import { FixMarkup } from '../../../report/markup/fix-markup';
import type { Entry } from '../state/entries';
import { copy } from '../state/exporting';
import { useApp, useTranslator } from './app-context';
import { Button } from './button';
import { OutcomeChip } from './outcome';

export function FixSection({ entry }: { entry: Entry }): VNode | null {
  const t = useTranslator();
  const app = useApp();
  const { finding, details, trial, isGone } = entry;
  const fix = useMemo(() => explain(finding, details).fix, [finding, details]);
  if (!fix) return null;
  return (
    <section>
      <h3>{t(finding.outcome === 'fail' ? 'fix' : 'fixIfItFails')}</h3>
      <FixMarkup t={t} fix={fix} />
      <div class="actions">
        <Button icon={Copy} onClick={() => void copy(app, () => fix.after)}>
          {t('copyFix')}
        </Button>
        {app.inspector && (!isGone || trial) && (
          // One button for both, so that focus stays on it.
          <Button
            icon={trial ? Undo2 : WandSparkles}
            onClick={() => void (trial ? app.page.undoFix(entry) : app.page.tryFix(entry, fix))}
          >
            {t(trial ? 'undoFix' : 'tryFix')}
          </Button>
        )}
      </div>
      {trial && (
        <p class="trial">
          <OutcomeChip t={t} outcome={entry.outcome} />{' '}
          {t('trialResult', { name: trial.finding?.accessibleName ?? fix.name })}
        </p>
      )}
    </section>
  );
}
