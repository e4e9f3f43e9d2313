import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Answer } from '../../../audit/format/stored';
import { hasStatus, type ReviewedFinding } from '../../../audit/review';
import { selectorOf } from '../../../engine/model/details';
import { labelPhrase, outcomePhrase, statusPhrase, wherePhrase } from '../../../i18n/phrases';
import { Table } from '../../../report/markup/table';
import { Button } from '../../ui/components/button';
import { useStore, useTranslator } from '../../ui/components/store-context';
import { useRead } from '../../ui/components/use-read';
import { changeStored } from '../../ui/state/audit';

const ROWS_AT_A_TIME = 100;

function RetestCell({ auditId, reviewed }: { auditId: string; reviewed: ReviewedFinding }): VNode | null {
  const t = useTranslator();
  const store = useStore();
  const { url, key, status, answer: given } = reviewed;
  if (!hasStatus(reviewed)) return null;
  const give = (answer: Answer['answer']): void =>
    void changeStored(store, 'answer', { auditId, url, key, answer }, (translate) =>
      translate(answer ? `answered_${answer}` : 'answerUndone'),
    );
  return (
    <div class="actions">
      {status === 'notSeen' || given ? t(`status_${status}`) : statusPhrase(t, reviewed)}
      {/* One button for both, so that focus stays on it. */}
      {(given || status === 'notSeen') && (
        <Button onClick={() => give(given ? null : 'fixed')}>{t(given ? 'undo' : 'markFixed')}</Button>
      )}
      {(status === 'notSeen' || (status === 'fixed' && !given)) && (
        <Button class={status === 'fixed' ? 'quiet' : undefined} onClick={() => give('stillThere')}>
          {t('markStillThere')}
        </Button>
      )}
    </div>
  );
}

/** All that a page has besides plain passes, with what a retest made of it. */
export function PageFindings({
  auditId,
  url,
  hasRetest,
}: {
  auditId: string;
  url: string;
  hasRetest: boolean;
}): VNode | null {
  const t = useTranslator();
  const { backend, overview } = useStore();
  const count = useSignal(ROWS_AT_A_TIME);
  const read = useRead(() => backend.send('pageFindings', { auditId, url, count: count.value }), `${auditId}\n${url}`, [
    count.value,
    overview.value,
  ]);
  if (!read) return null;
  const { findings, total } = read;
  if (total === 0) return <p class="hint">{t('reportNone')}</p>;
  return (
    <>
      <Table
        caption={url}
        headers={[
          t('visibleLabel'),
          t('accessibleName'),
          t('outcome'),
          t('seenIn'),
          ...(hasRetest ? [t('status')] : []),
        ]}
        rows={findings.map((reviewed) => [
          <bdi>{labelPhrase(t, reviewed.finding)}</bdi>,
          <bdi>{reviewed.finding.accessibleName}</bdi>,
          outcomePhrase(t, reviewed),
          <>
            {reviewed.details && <code>{selectorOf(reviewed.details)}</code>}
            <span class="url">{wherePhrase(t, reviewed)}</span>
          </>,
          ...(hasRetest ? [<RetestCell auditId={auditId} reviewed={reviewed} />] : []),
        ])}
      />
      {total > findings.length && (
        <Button onClick={() => (count.value += ROWS_AT_A_TIME)}>
          {t('showMore', { count: total - findings.length })}
        </Button>
      )}
    </>
  );
}
