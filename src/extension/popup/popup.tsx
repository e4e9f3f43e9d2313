import type { VNode } from 'preact';
import { FeedbackBar } from '../ui/components/feedback-bar';
import { LanguageSelect } from '../ui/components/language-select';
import { PageResults } from '../ui/components/page-results';
import { ScanButton } from '../ui/components/scan-button';
import { useStore, useTranslator } from '../ui/components/store-context';

export function Popup(): VNode {
  const t = useTranslator();
  const audit = useStore().activeAudit.value;
  return (
    <>
      <header class="bar">
        <img src="/icons/32.png" alt="" width={16} height={16} />
        <h1>{t('extensionName')}</h1>
        <span class="push-end" />
        <LanguageSelect />
        <ScanButton />
      </header>
      <main>
        {audit && <p class="notice">{t('recordingInto', { name: audit.name })}</p>}
        <PageResults />
      </main>
      <FeedbackBar />
    </>
  );
}
