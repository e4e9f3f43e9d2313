import type { VNode } from 'preact';
import { LANGUAGES, matchLocale } from '../../../i18n/catalogue';
import { setLocale } from '../state/language';
import { useStore, useTranslator } from './store-context';

export function LanguageSelect(): VNode {
  const t = useTranslator();
  const store = useStore();
  return (
    <select
      aria-label={t('language')}
      title={t('language')}
      value={t.locale}
      onChange={({ currentTarget }) => void setLocale(store, matchLocale(currentTarget.value))}
    >
      {Object.entries(LANGUAGES).map(([locale, name]) => (
        <option value={locale} lang={locale}>
          {name}
        </option>
      ))}
    </select>
  );
}
