import { DatabaseBackup, Plus, Trash2, Upload } from 'lucide-preact';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../ui/components/button';
import { useStore, useTranslator } from '../../ui/components/store-context';
import { changeStored } from '../../ui/state/audit';
import { backUpEverything } from '../../ui/state/exporting';
import { attempt } from '../../ui/state/feedback';
import { importFile } from '../../ui/state/importing';
import type { Phrase } from '../../ui/state/store';
import { DialogButton } from './dialog-button';

export const LONGEST_NAME = 200;

function NewAuditForm(): VNode {
  const t = useTranslator();
  const store = useStore();
  const create = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const name = String(new FormData(form).get('name')).trim();
    if (await changeStored(store, 'createAudit', { name }, (translate) => translate('recordingInto', { name })))
      form.reset();
  };
  return (
    <form class="actions" onSubmit={(event) => void create(event)}>
      <label for="audit-name">{t('auditName')}</label>
      <input
        id="audit-name"
        name="name"
        type="text"
        dir="auto"
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        autocomplete="off"
      />
      <Button icon={Plus} type="submit">
        {t('startAudit')}
      </Button>
    </form>
  );
}

function ImportButton(): VNode {
  const t = useTranslator();
  const store = useStore();
  const picker = useRef<HTMLInputElement>(null);
  const onPick = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (file) await importFile(store, file);
    // So that picking the same file again counts as a change.
    currentTarget.value = '';
  };
  return (
    <>
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        {t('import')}
      </Button>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={(event) => void onPick(event)} />
    </>
  );
}

export function AuditControls(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { library, activeAudit, backend } = store;
  const { audits } = library.value;
  const active = activeAudit.value;
  const deleted: Phrase = (translate) => translate('deleted');
  const thenFocus = (change: Promise<boolean>): void =>
    void change.then(() => document.getElementById('audit-name')?.focus());
  return (
    <div class="audit-controls">
      {audits.length > 0 && (
        <div class="actions">
          <label for="active-audit">{t('activeAudit')}</label>
          <select
            id="active-audit"
            value={active?.id ?? ''}
            onChange={({ currentTarget }) =>
              void attempt(store, () => backend.send('activateAudit', { auditId: currentTarget.value || null }))
            }
          >
            <option value="">{t('noAudit')}</option>
            {audits.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
          {active && (
            <DialogButton
              icon={Trash2}
              text={t('deleteAudit')}
              question={t('confirmDeleteAudit', { name: active.name })}
              answer={t('delete')}
              onConfirm={() => thenFocus(changeStored(store, 'deleteAudit', { auditId: active.id }, deleted))}
            />
          )}
        </div>
      )}
      <NewAuditForm />
      <div class="actions push-end">
        <ImportButton />
        <Button icon={DatabaseBackup} onClick={() => void backUpEverything(store)}>
          {t('backUpEverything')}
        </Button>
        <DialogButton
          icon={Trash2}
          text={t('deleteAll')}
          question={t('confirmDeleteAll')}
          answer={t('delete')}
          onConfirm={() => thenFocus(changeStored(store, 'deleteEverything', {}, deleted))}
        />
      </div>
    </div>
  );
}
