import { Eye, Highlighter, SquareMousePointer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useApp, useTranslator } from '../ui/components/app-context';
import { Button } from '../ui/components/button';
import { ScanButton } from '../ui/components/scan-button';
import { ExportMenu } from './export-menu';

export function Toolbar(): VNode {
  const t = useTranslator();
  const { results, watching, page, inspector, view } = useApp();
  const isWatching = results.isWatching.value;
  const scanSelection = (): void => {
    view.value = 'findings';
    void results.scan(inspector?.selectedScope);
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
        onClick={() => void (isWatching ? watching.stop() : watching.start())}
      >
        {t('watch')}
      </Button>
      <Button
        icon={Highlighter}
        class="quiet"
        title={t('highlightAllHint')}
        aria-pressed={page.showsAllBoxes.value}
        onClick={() => (page.showsAllBoxes.value = !page.showsAllBoxes.value)}
      >
        {t('highlightAll')}
      </Button>
      <span class="push-end" />
      <ExportMenu />
    </div>
  );
}
