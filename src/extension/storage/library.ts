import browser from 'webextension-polyfill';
import { problemData } from '../messages/problem';
import type { Library } from '../messages/requests';
import { activeScope } from './audits';
import { addBackup } from './backup-import';
import { parseBackup } from './backup-file';
import { AUDITS, SETTINGS, settingKey, verdictsKey } from './keys';
import { chosenLocale } from './locale';
import { migrate } from './migration';
import type { Records } from './records';

let runningImports = 0;

export async function readLibrary(records: Records): Promise<Library> {
  const [unreadable, locale] = await Promise.all([migrate(records), chosenLocale(records)]);
  const activeAuditId = await activeScope(records);
  const audits = [...(await records.kept(AUDITS)).values()];
  return {
    locale,
    activeAuditId,
    audits: audits.toSorted((first, second) => second.createdAt.localeCompare(first.createdAt)),
    verdicts: [...(await records.kept(verdictsKey(activeAuditId))).values()],
    unreadable: unreadable.length,
    interruptedImport: runningImports === 0 ? (await records.kept(SETTINGS)).get('importing') : undefined,
    isPrivate: records.isPrivate,
  };
}

export const forgetImport = (records: Records): Promise<void> =>
  records.inTurn((changes) => changes.remove(settingKey('importing')));

/** Gives the names of the audits. The file's name is stored meanwhile, so that an import which a crash ended can be told of. */
export async function importFile(records: Records, fileName: string, text: Promise<string>): Promise<string[]> {
  runningImports++;
  try {
    await records.inTurn((changes) => changes.put(settingKey('importing'), fileName));
    const backup = parseBackup(await text);
    await addBackup(records, backup);
    return backup.audits.map(({ audit }) => audit.name);
  } catch (error) {
    if (problemData(error).code !== 'INTERRUPTED') await forgetImport(records).catch(() => undefined);
    throw error;
  } finally {
    runningImports--;
  }
}

export async function deleteEverything(records: Records): Promise<void> {
  if (!records.isPrivate) await browser.storage.local.clear();
  await records.inTurn(async (changes) => {
    for (const key of await records.keys('')) changes.remove(key);
  });
}
