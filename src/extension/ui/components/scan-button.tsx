import { Play, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { cancelScan, scanPage } from '../state/scanning';
import { Button } from './button';
import { useStore, useTranslator } from './store-context';

export function ScanButton(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { view, isSlow, isRecording } = store;
  const scan = (): void => {
    if (view.value === 'audit') view.value = 'findings';
    void scanPage(store);
  };
  return (
    <>
      <Button icon={Play} class="primary" onClick={scan}>
        {t('scan')}
      </Button>
      {isSlow.value && !isRecording.value && (
        <Button icon={Square} onClick={() => cancelScan(store)}>
          {t('cancel')}
        </Button>
      )}
    </>
  );
}
