import { withoutCounts } from '../engine/model/clues';
import { isAtIssue, isBestPractice } from '../engine/model/finding';
import { lastingRole } from '../engine/model/identity';
import { elementIdOf } from '../engine/model/ids';
import type { LookalikeQuery } from '../engine/scan/protocol';
import type { AuditPage } from './format/stored';
import type { Seen } from './match/trace';
import { union, type PageScan } from './record';

/** What to ask the page before a scan is added. */
export function lookalikeQuery(
  page: AuditPage,
  scan: PageScan,
  isRuled: (seen: Seen) => boolean,
): { query: LookalikeQuery; isAnyFramed: boolean } {
  const [earlier, now] = [page.controls.flatMap(({ sightings }) => sightings), scan.controls.flat()];
  const wanted = [...earlier, ...now].filter((seen) => isAtIssue(seen.finding) || isRuled(seen));
  const all = (read: (seen: Seen) => (string | false | undefined)[]): string[] =>
    union(wanted.flatMap(read)).filter((value): value is string => !!value);
  const idsOf = (list: Seen[]): string[] => union(list.map(({ finding }) => elementIdOf(finding.id)));
  const reported = new Set(idsOf(now));
  return {
    isAnyFramed: wanted.some(({ details }) => details?.framePath.length),
    query: {
      resemblance: {
        roles: all(({ finding }) => [lastingRole(finding.role)]),
        texts: all(({ finding }) => [
          withoutCounts(finding.visibleLabel),
          withoutCounts(finding.accessibleName),
          finding.pictureKey,
        ]),
        looseLabels: all(({ finding }) => [finding.labelSource === 'nearby' && finding.visibleLabel]),
        keys: all(({ details }) => [details?.clues?.id, details?.clues?.field, details?.clues?.target]),
      },
      // A control whose only advisory is best practice may be a fixed one.
      reportedIds: idsOf(now.filter(({ finding }) => !isBestPractice(finding))),
      missingIds: idsOf(earlier).filter((id) => !reported.has(id)),
    },
  };
}
