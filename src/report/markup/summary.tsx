import type { VNode } from 'preact';
import { countOpen, type Component, type ReviewedPage } from '../../audit/review';
import { OUTCOMES } from '../../engine/model/finding';
import { formatTime, labelPhrase, unscannedSentence } from '../../i18n/phrases';
import type { Translator } from '../../i18n/translator';
import { Table } from './table';

export function PageName({ title, url }: Pick<ReviewedPage, 'title' | 'url'>): VNode {
  return (
    <>
      {title && <bdi class="page-title">{title}</bdi>}
      <span class="url">{url}</span>
    </>
  );
}

export function PagesTable({ t, pages }: { t: Translator; pages: ReviewedPage[] }): VNode {
  return (
    <Table
      caption={t('summaryByPage')}
      headers={[t('page'), ...OUTCOMES.map((outcome) => t(`outcome_${outcome}`)), t('status_fixed'), t('scannedAt')]}
      rows={pages.map((page) => {
        const counts = countOpen(page.findings);
        const fixed = page.findings.filter(({ status }) => status === 'fixed').length;
        return [
          <PageName {...page} />,
          ...OUTCOMES.map((outcome) => counts[outcome]),
          fixed,
          formatTime(t, page.scannedAt),
        ];
      })}
    />
  );
}

export function ComponentsTable({ t, components }: { t: Translator; components: Component[] }): VNode {
  return (
    <Table
      caption={t('summaryByComponent')}
      headers={[t('visibleLabel'), t('accessibleName'), t('outcome'), t('count'), t('pages')]}
      rows={components.map(({ first: { finding, outcome }, instances, urls }) => [
        <bdi>{labelPhrase(t, finding)}</bdi>,
        <bdi>{finding.accessibleName}</bdi>,
        t(`outcome_${outcome}`),
        instances.length,
        urls.length,
      ])}
    />
  );
}

export function UnscannedList({ t, frames }: { t: Translator; frames: ReviewedPage['unscanned'] }): VNode {
  return (
    <ul class="unscanned">
      {[...Map.groupBy(frames, ({ reason }) => reason)].map(([reason, alike]) => (
        <li>
          {unscannedSentence(t, reason)}
          {[...new Set(alike.map(({ url }) => url))].map((url) => (
            <span class="url">{url}</span>
          ))}
        </li>
      ))}
    </ul>
  );
}
