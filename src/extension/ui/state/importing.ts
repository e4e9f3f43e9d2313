import { LARGEST_IMPORT_MB, Problem } from '../../messages/problem';
import { attemptLong, say } from './feedback';
import { reloadLibrary } from './library';
import type { Store } from './store';

/** Unlike `File.text`, a `FileReader` follows a byte-order mark, so that a file re-saved as UTF-16 reads too. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsText(file);
  });
}

export function importFile(store: Store, file: File): Promise<boolean> {
  store.problem.value = undefined;
  return attemptLong(store, async () => {
    if (file.size > LARGEST_IMPORT_MB * 1024 * 1024) throw new Problem('IMPORT_TOO_LARGE');
    const name = await store.backend.importBackup(await readText(file));
    await reloadLibrary(store);
    say(store, (t) => t('imported', { name }));
  });
}
