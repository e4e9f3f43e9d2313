import * as v from 'valibot';
import { BACKUP_FORMAT, backupSchema, FORMAT_VERSION, type Backup } from '../../audit/stored';
import { Problem } from '../messages/problem';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem('IMPORT_NOT_JSON', (error as Error).message);
  }
}

/** Reads a JSON export, or says why it cannot. */
export function parseBackup(text: string): Backup {
  const data = parseJson(text);
  // Bytes that are not UTF-8 are decoded to this character. An export escapes it, so finding it means a wrong encoding.
  if (text.includes('\uFFFD')) throw new Problem('IMPORT_ENCODING');
  if (!v.is(v.looseObject({ format: v.literal(BACKUP_FORMAT) }), data)) throw new Problem('IMPORT_FOREIGN');
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION)
    throw new Problem('IMPORT_NEWER', String(data.version));
  const parsed = v.safeParse(backupSchema, data, { abortEarly: true });
  if (!parsed.success) throw new Problem('IMPORT_DAMAGED', v.getDotPath(parsed.issues[0]) ?? '');
  return parsed.output;
}
