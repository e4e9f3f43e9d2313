import type { VNode } from 'preact';
import { LANGUAGES, matchLocale } from '../../../i18n/catalogue';
import { useApp, useTranslator } from './app-context';

export function LanguageSelect(): VNode {
  const t = useTranslator();
  const { library } = useApp();
  return (
    <select
      aria-label={t('language')}
      title={t('language')}
      value={t.locale}
      onChange={({ currentTarget }) => void library.setLocale(matchLocale(currentTarget.value))}
    >
      {Object.entries(LANGUAGES).map(([locale, name]) => (
        <option value={locale} lang={locale}>
          {name}
        </option>
      ))}
    </select>
  );
}
