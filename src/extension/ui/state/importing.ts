import { LARGEST_BACKUP_MB, Problem } from '../../messages/problem';
import { attemptLong, say } from './feedback';
import { reloadLibrary } from './library';
import type { Store } from './store';

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('IMPORT_ENCODING');
  }
}

export function importFile(store: Store, file: File): Promise<boolean> {
  return attemptLong(store, async () => {
    if (file.size > LARGEST_BACKUP_MB * 1024 * 1024) throw new Problem('IMPORT_TOO_LARGE');
    const names = await store.backend.importBackup(file.name, decode(await file.arrayBuffer()));
    await reloadLibrary(store);
    const active = store.activeAudit.value;
    say(store, (t) => {
      const imported = t('imported', { count: names.length, name: names[0] ?? '' });
      return active ? `${imported} ${t('recordingInto', { name: active.name })}` : imported;
    });
  });
}
