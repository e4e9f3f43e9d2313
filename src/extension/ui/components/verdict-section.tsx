import { useSignal } from '@preact/signals';
import { Check, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { decide } from '../state/deciding';
import type { Entry } from '../state/entries';
import { useApp, useTranslator } from './app-context';
import { Button } from './button';
import { VerdictPlaces } from './verdict-places';

export const NOTE_ID = 'note';

function NoteField({ entry }: { entry: Entry }): VNode {
  const t = useTranslator();
  const { library } = useApp();
  const stored = entry.ruling?.note ?? '';
  // What is typed stands while the field has focus, and afterwards if it could not be stored.
  const draft = useSignal<string | undefined>(undefined);
  const saving = useRef(Promise.resolve(true));
  const onBlur = async (): Promise<void> => {
    const typed = draft.value;
    if ((await saving.current) && draft.value === typed) draft.value = undefined;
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
          // In turn, so that an earlier keystroke cannot be stored last.
          saving.current = saving.current.then(() => library.changeVerdict(entry, { note: value }));
        }}
        onBlur={() => void onBlur()}
      />
    </>
  );
}

export function VerdictSection({ entry }: { entry: Entry }): VNode {
  const t = useTranslator();
  const app = useApp();
  const decision = entry.ruling?.decision ?? null;
  return (
    <section class="verdict">
      <h3>{t('verdict')}</h3>
      <div class="actions">
        <Button
          icon={Check}
          class="pass"
          aria-pressed={decision === 'pass'}
          aria-keyshortcuts="P"
          onClick={() => void decide(app, entry, 'pass')}
        >
          {t('markPass')}
        </Button>
        <Button
          icon={X}
          class="fail"
          aria-pressed={decision === 'fail'}
          aria-keyshortcuts="F"
          onClick={() => void decide(app, entry, 'fail')}
        >
          {t('markFail')}
        </Button>
        <Button
          icon={Undo2}
          aria-disabled={!decision}
          aria-keyshortcuts="U"
          onClick={() => decision && void decide(app, entry, null)}
        >
          {t('undoVerdict')}
        </Button>
      </div>
      <NoteField key={`${entry.url}\n${entry.identity}`} entry={entry} />
      <p class="hint">{t('verdictKeys')}</p>
      {(decision || entry.ruling?.isExcepted) && <VerdictPlaces entry={entry} />}
    </section>
  );
}
