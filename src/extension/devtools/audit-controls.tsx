import { Plus, Upload } from 'lucide-preact';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useApp, useTranslator } from '../ui/components/app-context';
import { Button } from '../ui/components/button';
import { ConfirmButton } from './confirm-button';

const LONGEST_NAME = 200;

function NewAuditForm(): VNode {
  const t = useTranslator();
  const { backend, feedback, results } = useApp();
  const create = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const name = String(new FormData(form).get('name')).trim();
    if (!(await feedback.attempt(() => backend.send('createAudit', { name })))) return;
    form.reset();
    // The page that the user has just scanned is meant to be the audit's first.
    if (results.page.value && !results.page.value.unreadable) await results.scan();
    feedback.say((translate) => translate('recordingInto', { name }));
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
  const { audit } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const onPick = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (file) await audit.importFile(file);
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
  const { library, backend, feedback } = useApp();
  const { audits } = library.snapshot.value;
  const active = library.activeAudit.value;
  const erase = async (action: () => Promise<void>): Promise<void> => {
    if (await feedback.attempt(action)) feedback.say((translate) => translate('deleted'));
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
              void feedback.attempt(() => backend.send('activateAudit', { auditId: currentTarget.value || null }))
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
