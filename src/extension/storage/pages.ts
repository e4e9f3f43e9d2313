import { urlsOf, type AuditPage, type KnownControl } from '../../audit/format/stored';
import { keyOf } from '../../audit/match/trace';
import { digestOf } from '../../engine/model/clues';
import { controlsKey, pagesKey, summariesKey, type PageHead } from './keys';
import type { Changes, Records } from './records';

const CONTROLS_PER_RECORD = 500;

/** The page that has this address, or that a page with it was merged into. */
export async function headOf(records: Records, auditId: string, url: string): Promise<PageHead | undefined> {
  const heads = await records.kept(pagesKey(auditId));
  return heads.get(url) ?? [...heads.values()].find((head) => urlsOf(head).includes(url));
}

export async function readPage(records: Records, auditId: string, url: string): Promise<AuditPage | undefined> {
  const head = await headOf(records, auditId, url);
  if (!head) return undefined;
  const { revision: _revision, identities: _identities, ...facts } = head;
  return { ...facts, controls: (await records.readAll(controlsKey(auditId, head.url))).flat() };
}

function identitiesOf(controls: KnownControl[]): PageHead['identities'] {
  const counts: PageHead['identities'] = {};
  for (const { sightings } of controls) {
    const own = new Set(sightings.flatMap(({ finding, isPlain }) => (isPlain ? [] : keyOf(finding))));
    for (const digest of [...own].map(digestOf)) counts[digest] = (counts[digest] ?? 0) + 1;
  }
  return counts;
}

export async function dropPage(records: Records, changes: Changes, auditId: string, url: string): Promise<void> {
  changes.remove(
    pagesKey(auditId, url),
    summariesKey(auditId, url),
    ...(await records.keys(controlsKey(auditId, url))),
  );
}

/** A page's controls are only ever added to, so this overwrites every record that it had. */
export function putPage(changes: Changes, auditId: string, { controls, ...facts }: AuditPage): void {
  changes.put(pagesKey(auditId, facts.url), {
    ...facts,
    revision: crypto.randomUUID(),
    identities: identitiesOf(controls),
  });
  for (let start = 0; start < controls.length; start += CONTROLS_PER_RECORD)
    changes.put(
      controlsKey(auditId, facts.url, String(start).padStart(8, '0')),
      controls.slice(start, start + CONTROLS_PER_RECORD),
    );
}
