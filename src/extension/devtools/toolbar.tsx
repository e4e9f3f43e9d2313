import { Ban, Eye, Highlighter, SquareMousePointer } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../ui/components/button';
import { ScanButton } from '../ui/components/scan-button';
import { useStore, useTranslator } from '../ui/components/store-context';
import { clearList } from '../ui/state/list';
import { scanPage, toggleWatch } from '../ui/state/scanning';
import { ExportMenu } from './export-menu';

export function Toolbar(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { showsAllBoxes, inspector, view } = store;
  const isWatching = store.isWatching.value;
  const hasList = store.list.value.pages.length > 0;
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
        onClick={() => void toggleWatch(store)}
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
      <Button
        icon={Ban}
        isIconOnly
        class="quiet"
        title={t('clearHint')}
        aria-disabled={!hasList}
        onClick={() => hasList && void clearList(store)}
      >
        {t('clear')}
      </Button>
      <span class="push-end" />
      <ExportMenu />
    </div>
  );
}
