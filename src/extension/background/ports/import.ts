import type browser from 'webextension-polyfill';
import { problemData } from '../../messages/problem';
import type { Refusal } from '../../messages/requests';
import { parseBackup } from '../../storage/backup-file';
import { importBackup } from '../../storage/backup-import';
import { Records } from '../../storage/records';

/** Takes a backup in chunks, since one message holds at most 64 MB. A message without a chunk ends it. */
export function receiveImport(port: browser.Runtime.Port, tabId: number): void {
  const chunks: string[] = [];
  port.onMessage.addListener(async (message) => {
    const { chunk } = message as { chunk?: string };
    if (chunk !== undefined) return void chunks.push(chunk);
    try {
      const backup = parseBackup(chunks.splice(0).join(''));
      await importBackup(await Records.ofTab(tabId), backup);
      port.postMessage(backup.audit.name);
    } catch (error) {
      port.postMessage({ problem: problemData(error) } satisfies Refusal);
    }
  });
}
