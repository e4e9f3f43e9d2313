import type { VNode } from 'preact';
import { FeedbackBar } from '../ui/components/feedback-bar';
import { PageResults } from '../ui/components/page-results';
import { useStore, useTranslator } from '../ui/components/store-context';
import { AuditView } from './audit-view';
import { Toolbar } from './toolbar';
import { tabId, ViewTabs } from './view-tabs';

export function Panel(): VNode {
  const t = useTranslator();
  const { view, unreadableRecords } = useStore();
  const unreadable = unreadableRecords.value.length;
  return (
    <>
      <header class="panel-header">
        <h1 class="visually-hidden">{t('extensionName')}</h1>
        <Toolbar />
        <ViewTabs />
      </header>
      <main>
        {unreadable > 0 && <p class="notice cantTell">{t('unreadableRecords', { count: unreadable })}</p>}
        <div role="tabpanel" aria-labelledby={tabId(view.value)}>
          {view.value === 'audit' ? <AuditView /> : <PageResults />}
        </div>
      </main>
      <FeedbackBar />
    </>
  );
}
