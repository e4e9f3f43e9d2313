import type { VNode } from 'preact';
import { Button } from '../ui/components/button';
import { FeedbackBar } from '../ui/components/feedback-bar';
import { PageResults } from '../ui/components/page-results';
import { useStore, useTranslator } from '../ui/components/store-context';
import { attempt } from '../ui/state/feedback';
import { AuditView } from './audit/audit-view';
import { Toolbar } from './toolbar';
import { tabId, ViewTabs } from './view-tabs';

export function Panel(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { view, backend } = store;
  const { unreadable, interruptedImport } = store.library.value;
  return (
    <>
      <header class="panel-header">
        <h1 class="visually-hidden">{t('extensionName')}</h1>
        <Toolbar />
        <ViewTabs />
      </header>
      <main>
        {unreadable > 0 && <p class="notice cantTell">{t('unreadableRecords', { count: unreadable })}</p>}
        {interruptedImport !== undefined && (
          <p class="notice cantTell with-action">
            {t('importInterrupted', { name: interruptedImport })}
            <Button class="quiet" onClick={() => void attempt(store, () => backend.send('forgetImport', {}))}>
              {t('dismiss')}
            </Button>
          </p>
        )}
        <div role="tabpanel" aria-labelledby={tabId(view.value)}>
          {view.value === 'audit' ? <AuditView /> : <PageResults />}
        </div>
      </main>
      <FeedbackBar />
    </>
  );
}
