import browser from 'webextension-polyfill';
import { questionOf, type Finding } from '../../../engine/model/finding';
import { matchLocale } from '../../../i18n/catalogue';
import { howToCheck } from '../../../i18n/how-to-check';
import { loadCatalogue } from '../../catalogues';
import { chosenLocale } from '../../storage/locale';
import { Tab } from '../tabs/tab';

/** A scan must work without storage, and the browser's language will do then. */
async function usersLocale(tabId: number): Promise<string> {
  const chosen = await Tab.of(tabId)
    .then(({ records }) => chosenLocale(records))
    .catch(() => null);
  return chosen ?? browser.i18n.getUILanguage();
}

/** Gives each finding that a person must decide its `howToCheck`, in the language that was asked for or else the user's. */
export async function addManualSteps(findings: Finding[], tabId: number, locale: string | undefined): Promise<void> {
  const open = findings.filter(({ outcome }) => outcome === 'cantTell');
  if (open.length === 0) return;
  const catalogue = await loadCatalogue(matchLocale(locale ?? (await usersLocale(tabId))));
  for (const finding of open) {
    const question = questionOf(finding);
    finding.howToCheck = question && howToCheck(question, (key) => catalogue[key].message);
  }
}
