import { Plus, Upload } from 'lucide-preact';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/components/button';
import { useStore, useTranslator } from '../ui/components/store-context';
import { attempt, say } from '../ui/state/feedback';
import { importFile } from '../ui/state/importing';
import { scanPage } from '../ui/state/scanning';
import { ConfirmButton } from './confirm-button';

const LONGEST_NAME = 200;

function NewAuditForm(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { backend, page } = store;
  const create = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const name = String(new FormData(form).get('name')).trim();
    if (!(await attempt(store, () => backend.send('createAudit', { name })))) return;
    form.reset();
    // The page that the user has just scanned is meant to be the audit's first.
    if (page.value && !page.value.unreadable) await scanPage(store);
    say(store, (translate) => translate('recordingInto', { name }));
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
  const erase = async (action: () => Promise<void>): Promise<void> => {
    if (await attempt(store, action)) say(store, (translate) => translate('deleted'));
    document.getElementById('audit-name')?.focus();
  };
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
            <ConfirmButton
              question={t('confirmDeleteAudit', { name: active.name })}
              onConfirm={() => void erase(() => backend.send('deleteAudit', { auditId: active.id }))}
            >
              {t('deleteAudit')}
            </ConfirmButton>
          )}
        </div>
      )}
      <NewAuditForm />
      <div class="actions push-end">
        <ImportButton />
        <ConfirmButton
          question={t('confirmDeleteAll')}
          onConfirm={() => void erase(() => backend.send('deleteEverything', {}))}
        >
          {t('deleteAll')}
        </ConfirmButton>
      </div>
    </div>
  );
}
