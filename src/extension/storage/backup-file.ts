import * as v from 'valibot';
import {
  auditBackupSchema,
  BACKUP_FORMAT,
  FORMAT_VERSION,
  fullBackupSchema,
  type Backup,
} from '../../audit/format/backup';
import { oldBackupSchema, upgradeAudit } from '../../audit/format/before-rounds';
import { Problem } from '../messages/problem';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem('IMPORT_NOT_JSON', (error as Error).message);
  }
}

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (!parsed.success) throw new Problem('IMPORT_DAMAGED', v.getDotPath(parsed.issues[0]) ?? '');
  return parsed.output;
}

/** Reads the JSON export of one audit or of everything, or says why it cannot. */
export function parseBackup(text: string): Backup {
  const data = parseJson(text);
  if (!v.is(v.looseObject({ format: v.literal(BACKUP_FORMAT) }), data)) throw new Problem('IMPORT_FOREIGN');
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION)
    throw new Problem('IMPORT_NEWER', String(data.version));
  parse(v.object({ version: v.picklist([1, FORMAT_VERSION]) }), data);
  if ('audits' in data) return parse(fullBackupSchema, data);
  const hasRounds = v.is(v.object({ audit: v.object({ retests: v.array(v.unknown()) }) }), data);
  const whole = hasRounds ? parse(auditBackupSchema, data) : upgradeAudit(parse(oldBackupSchema, data));
  return { audits: [whole], outsideAudits: { verdicts: [], screenshots: [] }, activeAuditId: whole.audit.id };
}
