import type { VNode } from 'preact';
import type { Conclusion, PageResult } from '../../audit/review';
import { STATUSES } from '../../audit/status';
import type { RepeatedComponent } from '../../audit/summary';
import { OUTCOMES } from '../../engine/model/finding';
import { formatTime, labelPhrase, unscannedSentence, widthsPhrase } from '../../i18n/phrases';
import type { Translator } from '../../i18n/translator';
import { Table } from './table';

const TONES: Record<Conclusion, string> = { fails: 'fail', incomplete: 'cantTell', nothingFound: '', conforms: 'pass' };

export function PageName({ title, url, otherUrls }: PageResult): VNode {
  return (
    <>
      {title && <bdi class="page-title">{title}</bdi>}
      {[url, ...otherUrls].map((address) => (
        <span class="url">{address}</span>
      ))}
    </>
  );
}

export function ConclusionChip({ t, page: { conclusion, isRetested } }: { t: Translator; page: PageResult }): VNode {
  return (
    <span>
      <span class={`chip ${TONES[conclusion]}`} title={t(`means_${conclusion}`)}>
        {t(`conclusion_${conclusion}`)}
      </span>{' '}
      {!isRetested && <span class="chip">{t('notRetested')}</span>}
    </span>
  );
}

export function PagesTable({ t, pages }: { t: Translator; pages: PageResult[] }): VNode {
  return (
    <Table
      caption={t('summaryByPage')}
      headers={[t('page'), t('conclusion'), ...OUTCOMES.map((outcome) => t(`outcome_${outcome}`)), t('scannedAt')]}
      rows={pages.map((page) => [
        <PageName {...page} />,
        <ConclusionChip t={t} page={page} />,
        ...OUTCOMES.map((outcome) => page.counts[outcome]),
        <>
          {formatTime(t, page.scannedAt)} <span class="url">{widthsPhrase(t, page.widths)}</span>
        </>,
      ])}
    />
  );
}

export function RetestTable({ t, pages }: { t: Translator; pages: PageResult[] }): VNode {
  return (
    <Table
      caption={t('status')}
      headers={[t('page'), ...STATUSES.map((status) => t(`status_${status}`))]}
      rows={pages.map((page) => [<PageName {...page} />, ...STATUSES.map((status) => page.statuses[status])])}
    />
  );
}

export function ComponentsTable({ t, components }: { t: Translator; components: RepeatedComponent[] }): VNode {
  return (
    <Table
      caption={t('summaryByComponent')}
      headers={[t('visibleLabel'), t('accessibleName'), t('outcome'), t('count'), t('pages')]}
      rows={components.map((component) => [
        <bdi>{labelPhrase(t, component)}</bdi>,
        <bdi>{component.accessibleName}</bdi>,
        t(`outcome_${component.outcome}`),
        component.count,
        component.pages,
      ])}
    />
  );
}

export function UnscannedList({ t, frames }: { t: Translator; frames: PageResult['unscanned'] }): VNode {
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
