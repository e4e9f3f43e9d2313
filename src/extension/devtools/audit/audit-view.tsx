import { useSignal } from '@preact/signals';
import { ClipboardCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Audit } from '../../../audit/format/stored';
import { ComponentsTable } from '../../../report/markup/summary';
import type { Overview } from '../../messages/requests';
import { Button } from '../../ui/components/button';
import { EmptyState } from '../../ui/components/empty-state';
import { useStore, useTranslator } from '../../ui/components/store-context';
import { AuditControls } from './audit-controls';
import { AuditHeader } from './audit-header';
import { PageCard } from './page-card';

const PAGES_AT_A_TIME = 50;

function AuditPages({
  audit,
  overview: { pages, components, moreComponents },
}: {
  audit: Audit;
  overview: Overview;
}): VNode {
  const t = useTranslator();
  const count = useSignal(PAGES_AT_A_TIME);
  if (pages.length === 0)
    return <EmptyState icon={ClipboardCheck} title={t('emptyAuditTitle')} text={t('emptyAuditText')} />;
  return (
    <>
      {components.length > 0 && <ComponentsTable t={t} components={components} />}
      {moreComponents > 0 && <p class="hint">{t('moreInExport', { count: moreComponents })}</p>}
      <h3>{t('pageCount', { count: pages.length })}</h3>
      <ul class="page-cards">
        {pages.slice(0, count.value).map((page) => (
          <PageCard key={page.url} audit={audit} page={page} pages={pages} />
        ))}
      </ul>
      {pages.length > count.value && (
        <Button onClick={() => (count.value += PAGES_AT_A_TIME)}>
          {t('showMore', { count: pages.length - count.value })}
        </Button>
      )}
    </>
  );
}

export function AuditView(): VNode {
  const t = useTranslator();
  const store = useStore();
  const audit = store.activeAudit.value;
  const overview = store.overview.value;
  return (
    <section class="audit" aria-label={t('tabAudit')} tabIndex={0}>
      {store.library.value.isPrivate && <p class="notice">{t('privateWindow')}</p>}
      <AuditControls />
      {!audit && <EmptyState icon={ClipboardCheck} title={t('noAuditTitle')} text={t('noAuditText')} />}
      {audit && overview?.auditId !== audit.id && <p class="hint audit-loading">{t('working')}</p>}
      {audit && overview?.auditId === audit.id && (
        <div class="audit-summary">
          <AuditHeader audit={audit} overview={overview} />
          <AuditPages key={audit.id} audit={audit} overview={overview} />
        </div>
      )}
    </section>
  );
}
