import { Play, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { useApp, useTranslator } from './app-context';
import { Button } from './button';

export function ScanButton(): VNode {
  const t = useTranslator();
  const { results, view } = useApp();
  const scan = (): void => {
    if (view.value === 'audit') view.value = 'findings';
    void results.scan();
  };
  return (
    <>
      <Button icon={Play} class="primary" onClick={scan}>
        {t('scan')}
      </Button>
      {results.isSlow.value && (
        <Button icon={Square} onClick={() => results.cancel()}>
          {t('cancel')}
        </Button>
      )}
    </>
  );
}
