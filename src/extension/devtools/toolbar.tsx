import { Eye, Highlighter, SquareMousePointer } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../ui/components/button';
import { ScanButton } from '../ui/components/scan-button';
import { useStore, useTranslator } from '../ui/components/store-context';
import { scanPage } from '../ui/state/scanning';
import { startWatching, stopWatching } from '../ui/state/watching';
import { ExportMenu } from './export-menu';

export function Toolbar(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { showsAllBoxes, inspector, view } = store;
  const isWatching = store.isWatching.value;
  const scanSelection = (): void => {
    view.value = 'findings';
    void scanPage(store, inspector?.selectedSubtree);
  };
  return (
    <div class="bar toolbar">
      <ScanButton />
      <Button icon={SquareMousePointer} class="quiet" title={t('scanSelectionHint')} onClick={scanSelection}>
        {t('scanSelection')}
      </Button>
      <Button
        icon={Eye}
        class="quiet"
        title={t('watchHint')}
        aria-pressed={isWatching}
        onClick={() => void (isWatching ? stopWatching(store) : startWatching(store))}
      >
        {t('watch')}
      </Button>
      <Button
        icon={Highlighter}
        class="quiet"
        title={t('highlightAllHint')}
        aria-pressed={showsAllBoxes.value}
        onClick={() => (showsAllBoxes.value = !showsAllBoxes.value)}
      >
        {t('highlightAll')}
      </Button>
      <span class="push-end" />
      <ExportMenu />
    </div>
  );
}
