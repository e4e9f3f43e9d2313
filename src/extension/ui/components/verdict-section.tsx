import { useSignal } from '@preact/signals';
import { Check, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ListedFinding } from '../../../audit/review';
import { decide, writeNote } from '../state/verdicts';
import { Button } from './button';
import { useStore, useTranslator } from './store-context';
import { VerdictPlaces } from './verdict-places';

export const NOTE_ID = 'note';

function NoteField({ reviewed }: { reviewed: ListedFinding }): VNode {
  const t = useTranslator();
  const store = useStore();
  const stored = reviewed.ruling?.note ?? '';
  // What is typed stands while the field has focus, and afterwards if it could not be stored.
  const draft = useSignal<string | undefined>(undefined);
  const saving = useRef<ReturnType<typeof writeNote>>(Promise.resolve(undefined));
  const onBlur = async (): Promise<void> => {
    const typed = draft.value;
    const show = await saving.current;
    show?.();
    if (show && draft.value === typed) draft.value = undefined;
  };
  return (
    <>
      <label for={NOTE_ID}>{t('note')}</label>
      <textarea
        id={NOTE_ID}
        rows={2}
        dir="auto"
        aria-keyshortcuts="N"
        value={draft.value ?? stored}
        onInput={({ currentTarget: { value } }) => {
          draft.value = value;
          saving.current = writeNote(store, reviewed, value);
        }}
        onBlur={() => void onBlur()}
      />
    </>
  );
}

export function VerdictSection({ reviewed }: { reviewed: ListedFinding }): VNode {
  const t = useTranslator();
  const store = useStore();
  const decision = reviewed.ruling?.decision ?? null;
  return (
    <section class="verdict">
      <h3>{t('verdict')}</h3>
      <div class="actions">
        <Button
          icon={Check}
          class="pass"
          aria-pressed={decision === 'pass'}
          aria-keyshortcuts="P"
          onClick={() => void decide(store, reviewed, 'pass')}
        >
          {t('markPass')}
        </Button>
        <Button
          icon={X}
          class="fail"
          aria-pressed={decision === 'fail'}
          aria-keyshortcuts="F"
          onClick={() => void decide(store, reviewed, 'fail')}
        >
          {t('markFail')}
        </Button>
        <Button
          icon={Undo2}
          aria-disabled={!decision}
          aria-keyshortcuts="U"
          onClick={() => decision && void decide(store, reviewed, null)}
        >
          {t('undoVerdict')}
        </Button>
      </div>
      <NoteField
        key={[store.activeAuditId.value, reviewed.url, reviewed.identity, reviewed.ruling?.exceptionId].join('\n')}
        reviewed={reviewed}
      />
      <p class="hint">{t('verdictKeys')}</p>
      {(decision || reviewed.ruling?.exceptionId) && <VerdictPlaces reviewed={reviewed} />}
    </section>
  );
}
