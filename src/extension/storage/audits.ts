import { newAudit, roundOf, type Audit } from '../../audit/format/stored';
import { Problem } from '../messages/problem';
import { timeAfter } from './clock';
import { auditKey, AUDITS, pagesKey, scopeKey, SETTINGS, settingKey } from './keys';
import type { Records } from './records';

export async function activeAudit(records: Records): Promise<Audit | undefined> {
  const [settings, audits] = await Promise.all([records.kept(SETTINGS), records.kept(AUDITS)]);
  return audits.get(settings.get('activeAudit') ?? '');
}

export const activeScope = async (records: Records): Promise<string | null> => (await activeAudit(records))?.id ?? null;

export async function auditById(records: Records, id: string): Promise<Audit> {
  const audit = (await records.kept(AUDITS)).get(id);
  if (!audit) throw new Problem('AUDIT_GONE');
  return audit;
}

export function createAudit(records: Records, name: string): Promise<void> {
  const id = crypto.randomUUID();
  return records.inTurn((changes) => {
    changes.put(auditKey(id), newAudit(id, name, timeAfter()));
    changes.put(settingKey('activeAudit'), id);
  });
}

export function activateAudit(records: Records, id: string | null): Promise<void> {
  return records.inTurn((changes) => changes.put(settingKey('activeAudit'), id ?? ''));
}

export function deleteAudit(records: Records, id: string): Promise<void> {
  return records.inTurn(async (changes) => {
    changes.remove(auditKey(id));
    for (const key of await records.keys(scopeKey(id))) changes.remove(key);
  });
}

function changeAudit(
  records: Records,
  id: string,
  change: (audit: Audit) => Promise<Partial<Audit>> | Partial<Audit>,
): Promise<void> {
  return records.inTurn(async (changes) => {
    const audit = await auditById(records, id);
    changes.put(auditKey(id), { ...audit, ...(await change(audit)) });
  });
}

export const setAuditor = (records: Records, id: string, auditor: string): Promise<void> =>
  changeAudit(records, id, () => ({ auditor }));

export async function isRoundBegun(records: Records, audit: Audit): Promise<boolean> {
  const heads = await records.kept(pagesKey(audit.id));
  return [...heads.values()].some(({ visits }) => visits.some(({ round }) => round >= roundOf(audit)));
}

/** A round in which nothing has been scanned is not followed by another, so a double click begins one retest. */
export const startRetest = (records: Records, id: string): Promise<void> =>
  changeAudit(records, id, async (audit) =>
    (await isRoundBegun(records, audit)) ? { retests: [...audit.retests, timeAfter()] } : {},
  );

export const undoRetest = (records: Records, id: string): Promise<void> =>
  changeAudit(records, id, async (audit) => {
    if (await isRoundBegun(records, audit)) throw new Problem('RETEST_BEGUN');
    return { retests: audit.retests.slice(0, -1) };
  });
