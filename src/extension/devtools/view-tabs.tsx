import type { VNode } from 'preact';
import type { MessageKey } from '../../i18n/catalogue';
import { LanguageSelect } from '../ui/components/language-select';
import { useStore, useTranslator } from '../ui/components/store-context';
import type { View } from '../ui/state/store';

const TITLES: Record<View, MessageKey> = { findings: 'tabFindings', audit: 'tabAudit' };
const VIEWS = Object.keys(TITLES) as View[];

export const tabId = (view: View): string => `tab-${view}`;

export function ViewTabs(): VNode {
  const t = useTranslator();
  const store = useStore();
  const current = store.view.value;
  const audit = store.activeAudit.value;

  const onKeyDown = (event: KeyboardEvent): void => {
    const index = VIEWS.findIndex((view) => tabId(view) === (event.target as Element).id);
    const targets: Record<string, number> = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 };
    const target = targets[event.key];
    const next = target === undefined ? undefined : VIEWS.at(target % VIEWS.length);
    if (!next) return;
    event.preventDefault();
    document.getElementById(tabId(next))?.focus();
  };

  return (
    <div class="tabs">
      <div role="tablist" aria-label={t('views')} onKeyDown={onKeyDown}>
        {VIEWS.map((view) => (
          <button
            type="button"
            role="tab"
            id={tabId(view)}
            aria-selected={view === current}
            tabIndex={view === current ? 0 : -1}
            onClick={() => (store.view.value = view)}
          >
            {t(TITLES[view])}
          </button>
        ))}
      </div>
      <span class="recording">{audit && t('recordingInto', { name: audit.name })}</span>
      <LanguageSelect />
    </div>
  );
}
