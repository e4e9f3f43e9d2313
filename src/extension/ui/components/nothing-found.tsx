import { Eye, SquareDashed } from 'lucide-preact';
import type { VNode } from 'preact';
import { EmptyState } from './empty-state';
import { useStore, useTranslator } from './store-context';

export function NothingFound({ isWhole }: { isWhole: boolean }): VNode {
  const t = useTranslator();
  if (useStore().isWatching.value) return <EmptyState icon={Eye} title={t('watchingTitle')} text={t('watchingText')} />;
  return (
    <EmptyState
      icon={SquareDashed}
      title={t(isWhole ? 'inapplicableTitle' : 'inapplicableReadTitle')}
      text={t('inapplicableText')}
    />
  );
}
