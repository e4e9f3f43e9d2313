import { LoaderCircle, RotateCw, ScanSearch, ShieldBan, TriangleAlert, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Unscanned } from '../../../engine/model/report';
import { unscannedSentence } from '../../../i18n/phrases';
import { UnscannedList } from '../../../report/markup/summary';
import { attempt } from '../state/feedback';
import { restoreList } from '../state/list';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { NothingFound } from './nothing-found';
import { useStore, useTranslator } from './store-context';
import { Workspace } from './workspace';

function UnscannedNotice({ frames }: { frames: Unscanned[] }): VNode | null {
  const t = useTranslator();
  const store = useStore();
  if (frames.length === 0) return null;
  const needsReload = frames.some(({ reason }) => reason === 'CUSTOM_ROLES_UNREADABLE');
  return (
    <details class="notice cantTell unscanned-notice" open={needsReload || frames.length === 1}>
      <summary>
        <TriangleAlert size={14} aria-hidden="true" /> {t('unscannedCount', { count: frames.length })}
      </summary>
      <div class="scrolls" tabIndex={0} role="group" aria-label={t('notTested')}>
        <UnscannedList t={t} frames={frames} />
      </div>
      {needsReload && (
        <Button icon={RotateCw} onClick={() => void attempt(store, () => store.backend.send('reload', {}))}>
          {t('reloadPage')}
        </Button>
      )}
    </details>
  );
}

function Scanning({ controls, isRecording }: { controls: number; isRecording?: boolean }): VNode {
  const t = useTranslator();
  const progress = controls > 0 ? t('scanningProgress', { count: controls }) : t('scanningText');
  return (
    <EmptyState
      icon={LoaderCircle}
      tone="busy"
      title={t('scanningTitle')}
      text={isRecording ? t('scanningRecording') : progress}
    />
  );
}

function RestoreNotice(): VNode | null {
  const t = useTranslator();
  const store = useStore();
  if (!store.list.value.canRestore) return null;
  return (
    <p class="notice with-action">
      {t('listReplaced')}
      <Button icon={Undo2} class="quiet" onClick={() => void restoreList(store)}>
        {t('undo')}
      </Button>
      <Button
        icon={X}
        isIconOnly
        class="quiet push-end"
        onClick={() => void attempt(store, () => store.backend.send('forgetReplaced', {}))}
      >
        {t('forgetReplaced')}
      </Button>
    </p>
  );
}

function Results(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { pages, unreadable, isWatching } = store.list.value;
  const page = store.page.value;
  const progress = store.progress.value;
  const isEmpty = store.listing.all.value.length === 0;
  const hasResults = pages.length > 0 || isWatching;

  // A rescan leaves the last results up until it turns out to be long.
  if (progress !== undefined && (!hasResults || store.isSlow.value))
    return <Scanning controls={progress} isRecording={store.isRecording.value} />;
  if (unreadable && isEmpty)
    return (
      <EmptyState
        icon={ShieldBan}
        tone="cantTell"
        title={t('unreadableTitle')}
        text={unscannedSentence(t, unreadable)}
      />
    );
  if (!hasResults || (isEmpty && !page && !isWatching))
    return <EmptyState icon={ScanSearch} title={t('idleTitle')} text={`${t('ruleExplained')} ${t('idleText')}`} />;

  const unscanned = page?.unscanned ?? [];
  return (
    <>
      {unreadable && <p class="notice cantTell">{`${t('unreadableTitle')}. ${unscannedSentence(t, unreadable)}`}</p>}
      {!page && !isWatching && !unreadable && <p class="notice">{t('listOfOtherPages')}</p>}
      {page?.isPartial && <p class="notice">{unscannedSentence(t, 'ONLY_SELECTION')}</p>}
      <UnscannedNotice frames={unscanned} />
      {isEmpty ? <NothingFound isWhole={unscanned.length === 0 && !page?.isPartial} /> : <Workspace />}
    </>
  );
}

/** The findings of the tab, or the state that stands in for them. */
export function PageResults(): VNode {
  return (
    <>
      <RestoreNotice />
      <Results />
    </>
  );
}
