import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Audit } from '../../../audit/format/stored';
import type { PageResult } from '../../../audit/review';
import { STATUSES } from '../../../audit/status';
import { countsSentence, formatTime, widthsPhrase } from '../../../i18n/phrases';
import { ConclusionChip, PageName, UnscannedList } from '../../../report/markup/summary';
import { useTranslator } from '../../ui/components/store-context';
import { PageActions } from './page-actions';
import { PageFindings } from './page-findings';

export function PageCard({ audit, page, pages }: { audit: Audit; page: PageResult; pages: PageResult[] }): VNode {
  const t = useTranslator();
  const { url, title, counts, statuses, unscanned, isRetested } = page;
  const hasRetest = audit.retests.length > 0;
  // What was not seen waits for a person, so it shows unasked.
  const toggled = useSignal<boolean | undefined>(undefined);
  const isOpen = toggled.value ?? statuses.notSeen > 0;
  return (
    <li class="page-card">
      <div role="group" aria-label={title || url}>
        <div class="page-heading">
          <h4>
            <PageName {...page} />
          </h4>
          <ConclusionChip t={t} page={page} />
        </div>
        <p>
          {countsSentence(t, counts)}{' '}
          <span class="hint">
            {[widthsPhrase(t, page.widths), formatTime(t, page.scannedAt)].filter(Boolean).join(' · ')}
          </span>
        </p>
        {unscanned.length > 0 && <UnscannedList t={t} frames={unscanned} />}
        {!page.hasAdvisories && <p>{t('pagesWithoutAdvisories', { count: 1 })}</p>}
        <PageActions auditId={audit.id} page={page} pages={pages} />
        <details
          class="page-history"
          open={isOpen}
          onToggle={({ currentTarget }) => (toggled.value = currentTarget.open)}
        >
          <summary>
            {t('pageFindings')}{' '}
            {hasRetest &&
              isRetested &&
              STATUSES.map(
                (status) =>
                  statuses[status] > 0 && (
                    <span
                      class={`chip ${status === 'fixed' ? 'pass' : ''}`}
                    >{`${t(`status_${status}`)} ${statuses[status]}`}</span>
                  ),
              )}
          </summary>
          {isOpen && <PageFindings auditId={audit.id} url={url} hasRetest={hasRetest} />}
        </details>
      </div>
    </li>
  );
}
