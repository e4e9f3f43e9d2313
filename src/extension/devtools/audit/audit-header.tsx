import { useSignal } from '@preact/signals';
import { Import, RefreshCw, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Audit } from '../../../audit/format/stored';
import { totalOf } from '../../../audit/review';
import { countsSentence, roundSentence, statusesSentence } from '../../../i18n/phrases';
import type { Overview } from '../../messages/requests';
import { Button } from '../../ui/components/button';
import { useStore, useTranslator } from '../../ui/components/store-context';
import { changeStored } from '../../ui/state/audit';
import { attempt } from '../../ui/state/feedback';
import { LONGEST_NAME } from './audit-controls';

function AuditorField({ audit }: { audit: Audit }): VNode {
  const t = useTranslator();
  const store = useStore();
  // What is typed stands while the field has focus, and afterwards if it is not stored yet.
  const draft = useSignal<string | undefined>(undefined);
  const write = (auditor: string): void => {
    draft.value = auditor;
    void attempt(store, () => store.backend.send('setAuditor', { auditId: audit.id, auditor }));
  };
  return (
    <>
      <label for="auditor">{t('auditor')}</label>
      <input
        id="auditor"
        type="text"
        dir="auto"
        maxLength={LONGEST_NAME}
        autocomplete="off"
        value={draft.value ?? audit.auditor}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onBlur={() => draft.value === audit.auditor && (draft.value = undefined)}
      />
    </>
  );
}

function RetestButton({ audit, overview }: { audit: Audit; overview: Overview }): VNode | null {
  const t = useTranslator();
  const store = useStore();
  const auditId = audit.id;
  const canUndo = !overview.isRoundBegun && audit.retests.length > 0;
  if (!overview.isRoundBegun && !canUndo) return null;
  // One button for both, so that focus stays on it. The second click of a double click must not undo the first.
  const act = ({ detail }: MouseEvent): void =>
    void (
      detail < 2 &&
      changeStored(store, canUndo ? 'undoRetest' : 'startRetest', { auditId }, (translate) =>
        translate(canUndo ? 'retestUndone' : 'retestStarted'),
      )
    );
  return (
    <Button icon={canUndo ? Undo2 : RefreshCw} onClick={act}>
      {t(canUndo ? 'undoRetest' : 'startRetest')}
    </Button>
  );
}

export function AuditHeader({ audit, overview }: { audit: Audit; overview: Overview }): VNode {
  const t = useTranslator();
  const store = useStore();
  const { pages, adoptableVerdicts } = overview;
  const { counts } = totalOf(pages);
  const adopt = (): void =>
    void changeStored(store, 'adoptVerdicts', { auditId: audit.id }, (translate) => translate('verdictsAdopted'));
  return (
    <>
      <div class="actions">
        <h2 dir="auto">{audit.name}</h2>
        <span class="push-end" />
        <AuditorField key={audit.id} audit={audit} />
        <RetestButton audit={audit} overview={overview} />
      </div>
      {pages.length > 0 && <p>{countsSentence(t, counts)}</p>}
      {audit.retests.length > 0 && (
        <p>
          {roundSentence(t, audit, pages)} {statusesSentence(t, pages)}
        </p>
      )}
      {adoptableVerdicts > 0 && (
        <p class="notice with-action">
          {t('adoptableVerdicts', { count: adoptableVerdicts })}
          <Button icon={Import} class="quiet" onClick={adopt}>
            {t('adoptVerdicts')}
          </Button>
        </p>
      )}
    </>
  );
}
