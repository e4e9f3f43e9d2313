import type { Place } from '../../audit/place';
import type { AuditPage, Stored, StoredFinding } from '../../audit/stored';
import { identityKey, type Identity } from '../../engine/model/identity';
import type { Library } from '../messages/requests';
import { auditKey, pageKey, pagesPrefix, screenshotsPrefix } from './record-keys';
import { Records, type Change } from './records';
import { upgradeRecords } from './upgrade';

type SettingName = Stored<'setting'>['name'];

export const settingChange = (name: SettingName, value: string | null): Change => [
  `setting:${name}`,
  () => ({ name, value }),
];

/** A private window follows the language chosen elsewhere until one is chosen in it. */
export async function chosenLocale(records: Records): Promise<string | null> {
  const own = (await records.read('setting:locale'))?.value;
  return own ?? (records.isPrivate ? chosenLocale(new Records(false)) : null);
}

export async function activeAuditId(records: Records): Promise<string | null> {
  const id = (await records.read('setting:activeAudit'))?.value;
  return id && (await records.read(auditKey(id))) ? id : null;
}

/** Every panel starts with this, so it is where older records are brought up to date. They can be read even if that fails. */
export async function readLibrary(records: Records): Promise<Library> {
  await upgradeRecords(records).catch(() => undefined);
  const [locale, active, audits, verdicts, settings] = await Promise.all([
    chosenLocale(records),
    activeAuditId(records),
    records.readAll('audit:'),
    records.readAll('verdict:'),
    records.readAll('setting:'),
  ]);
  return {
    locale,
    activeAuditId: active,
    audits: audits.values.toSorted((first, second) => second.createdAt.localeCompare(first.createdAt)),
    verdicts: verdicts.values,
    unreadable: [...audits.unreadable, ...verdicts.unreadable, ...settings.unreadable],
    isPrivate: records.isPrivate,
  };
}

export function createAudit(records: Records, name: string): Promise<void> {
  const id = crypto.randomUUID();
  return records.change([
    [auditKey(id), () => ({ id, name, createdAt: new Date().toISOString() })],
    settingChange('activeAudit', id),
  ]);
}

/** Verdicts stay: they belong to a site, not to one audit of it. */
export function deleteAudit(records: Records, auditId: string): Promise<void> {
  return records.erase([auditKey(auditId), pagesPrefix(auditId), screenshotsPrefix(auditId)]);
}

export async function markFixed(records: Records, control: Identity, { url, occurrence }: Place): Promise<void> {
  const mark = (recorded: StoredFinding): StoredFinding =>
    recorded.occurrence === occurrence && identityKey(recorded.finding) === identityKey(control)
      ? { ...recorded, status: 'fixed' }
      : recorded;
  const update = (page: AuditPage | undefined): AuditPage | undefined =>
    page && { ...page, findings: page.findings.map(mark), advisories: page.advisories?.map(mark) };
  await records.change([[await pageKey((await activeAuditId(records)) ?? '', url), update]]);
}
