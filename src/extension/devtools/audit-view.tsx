import { useSignal } from '@preact/signals';
import { ClipboardCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { placeOf } from '../../audit/place';
import {
  allReviewed,
  countOpen,
  isNoteworthy,
  repeatedComponents,
  type ReviewedFinding,
  type ReviewedPage,
} from '../../audit/review';
import { STATUSES } from '../../audit/stored';
import { identityOf } from '../../engine/model/identity';
import { countsSentence, labelPhrase } from '../../i18n/phrases';
import { ComponentsTable, PageName, PagesTable, UnscannedList } from '../../report/markup/summary';
import { Table } from '../../report/markup/table';
import { Button } from '../ui/components/button';
import { EmptyState } from '../ui/components/empty-state';
import { useStore, useTranslator } from '../ui/components/store-context';
import { attempt } from '../ui/state/feedback';
import { AuditControls } from './audit-controls';

/** The exports have them all. */
const MOST_ROWS = 200;

function Shortened({ total }: { total: number }): VNode | null {
  const t = useTranslator();
  return total > MOST_ROWS ? <p class="hint">{t('moreInExport', { count: total - MOST_ROWS })}</p> : null;
}

function RetestCell({ reviewed }: { reviewed: ReviewedFinding }): VNode {
  const { finding, status } = reviewed;
  const t = useTranslator();
  const store = useStore();
  const markFixed = (): void =>
    void attempt(store, () =>
      store.backend.send('markFixed', { control: identityOf(finding), place: placeOf(reviewed) }),
    );
  return (
    <>
      {t(`status_${status}`)} {status === 'notSeen' && <Button onClick={markFixed}>{t('markFixed')}</Button>}
    </>
  );
}

/** One page's findings, with what its last scan changed. */
function PageHistory({ page }: { page: ReviewedPage }): VNode | null {
  const t = useTranslator();
  const isOpen = useSignal(false);
  const byStatus = Map.groupBy(page.findings.filter(isNoteworthy), ({ status }) => status);
  const listed = STATUSES.flatMap((status) => byStatus.get(status) ?? []);
  if (listed.length === 0) return null;
  return (
    <details class="page-history" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>
        <bdi>{page.title || page.url}</bdi>{' '}
        {STATUSES.map(
          (status) =>
            byStatus.has(status) && (
              <span
                class={`chip ${status === 'fixed' ? 'pass' : ''}`}
              >{`${t(`status_${status}`)} ${byStatus.get(status)?.length}`}</span>
            ),
        )}
      </summary>
      {isOpen.value && (
        <Table
          caption={page.url}
          headers={[t('visibleLabel'), t('accessibleName'), t('outcome'), t('status')]}
          rows={listed
            .slice(0, MOST_ROWS)
            .map((reviewed) => [
              <bdi>{labelPhrase(t, reviewed.finding)}</bdi>,
              <bdi>{reviewed.finding.accessibleName}</bdi>,
              t(`outcome_${reviewed.outcome}`),
              <RetestCell reviewed={reviewed} />,
            ])}
        />
      )}
      <Shortened total={listed.length} />
    </details>
  );
}

function AuditSummary({ name, pages }: { name: string; pages: ReviewedPage[] }): VNode {
  const t = useTranslator();
  const findings = allReviewed(pages);
  const repeated = repeatedComponents(findings);
  const incomplete = pages.filter(({ unscanned }) => unscanned.length > 0);
  return (
    <>
      <h2 dir="auto">{name}</h2>
      <p>{countsSentence(t, countOpen(findings))}</p>
      <PagesTable t={t} pages={pages} />
      {repeated.length > 0 && <ComponentsTable t={t} components={repeated.slice(0, MOST_ROWS)} />}
      <Shortened total={repeated.length} />
      {findings.some(isNoteworthy) && <h3>{t('sinceLastScan')}</h3>}
      {pages.map((page) => (
        <PageHistory key={page.url} page={page} />
      ))}
      {incomplete.length > 0 && <h3>{t('notTested')}</h3>}
      {incomplete.map((page) => (
        <div>
          <PageName {...page} />
          <UnscannedList t={t} frames={page.unscanned} />
        </div>
      ))}
    </>
  );
}

export function AuditView(): VNode {
  const t = useTranslator();
  const { library, activeAudit, auditPages } = useStore();
  const active = activeAudit.value;
  const pages = auditPages.value;
  return (
    <section class="audit" aria-label={t('tabAudit')} tabIndex={0}>
      {library.value.isPrivate && <p class="notice">{t('privateWindow')}</p>}
      <AuditControls />
      {active && pages.length > 0 ? (
        <div class="audit-summary">
          <AuditSummary name={active.name} pages={pages} />
        </div>
      ) : (
        <EmptyState
          icon={ClipboardCheck}
          title={t(active ? 'emptyAuditTitle' : 'noAuditTitle')}
          text={t(active ? 'emptyAuditText' : 'noAuditText')}
        />
      )}
    </section>
  );
}
