import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { remarksOn } from '../../audit/format/backup';
import { OLD_SCHEMAS, upgradeAudit, upgradeRemarks, type OldBackup } from '../../audit/format/before-rounds';
import { addBackup } from './backup-import';
import { LOCALE_KEY } from './locale';
import type { Records } from './records';

const SCHEMAS = {
  ...OLD_SCHEMAS,
  setting: v.object({ name: v.literal('activeAudit'), value: v.nullable(v.string()) }),
};
type Old<Kind extends keyof typeof SCHEMAS> = v.InferOutput<(typeof SCHEMAS)[Kind]>;

async function moveRecords(records: Records, keys: string[]): Promise<string[]> {
  const moved = new Set<string>();
  // One at a time, since each may have many megabytes.
  async function read<Kind extends keyof typeof SCHEMAS>(kind: Kind, rest = ''): Promise<Old<Kind>[]> {
    const values: Old<Kind>[] = [];
    for (const key of keys.filter((other) => other.startsWith(`${kind}:${rest}`))) {
      const stored = await browser.storage.local.get(key).catch(() => undefined);
      const parsed = v.safeParse(v.object({ version: v.picklist([1, 2]), value: SCHEMAS[kind] }), stored?.[key]);
      if (!parsed.success) continue;
      values.push((parsed.output as { value: Old<Kind> }).value);
      moved.add(key);
    }
    return values;
  }

  // Verdicts belonged to no audit, and showed in all. So each audit gets those on its controls.
  const outsideAudits = upgradeRemarks({ verdicts: await read('verdict'), screenshots: await read('screenshot', ':') });
  const activeAuditId = (await read('setting'))[0]?.value ?? null;
  const none = { verdicts: [], screenshots: [] };
  for (const audit of await read('audit')) {
    const old: OldBackup = {
      audit,
      pages: await read('page', `${audit.id}:`),
      verdicts: [],
      screenshots: await read('screenshot', `${audit.id}:`),
    };
    const whole = upgradeAudit(old);
    const shared = remarksOn(whole.pages, outsideAudits);
    const audits = [
      { ...whole, verdicts: shared.verdicts, screenshots: [...shared.screenshots, ...whole.screenshots] },
    ];
    await addBackup(records, { audits, outsideAudits: none, activeAuditId });
  }
  if (moved.size > 0) await addBackup(records, { audits: [], outsideAudits, activeAuditId: null });
  await browser.storage.local.remove([...moved]);
  return keys.filter((key) => !moved.has(key));
}

/**
 * Moves what earlier releases kept in `storage.local` into the database, and gives the keys that it could not read.
 * The old records go last, and adding one twice changes nothing. So a move that was interrupted is simply made again.
 */
export async function migrate(records: Records): Promise<string[]> {
  if (records.isPrivate) return [];
  return navigator.locks.request('migration', async () => {
    const keys = (await browser.storage.local.getKeys()).filter((key) => key !== LOCALE_KEY);
    return keys.length > 0 ? moveRecords(records, keys) : [];
  });
}
