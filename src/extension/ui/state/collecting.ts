import type { ReviewedFinding } from '../../../audit/review';
import type { Details } from '../../../engine/model/details';
import { isAtIssue, type Finding } from '../../../engine/model/finding';
import { identityKey } from '../../../engine/model/identity';
import type { WatchUpdate } from '../../messages/watch';

// A clock or a live feed makes new findings without end. These bounds keep a long watch's memory flat.
const GONE_PASSES_KEPT = 500;
const GONE_KEPT_PER_PATTERN = 100;

let lastKey = 0;

/** A finding as it joins the tab's list. Its position and ruling depend on the rest of that list: see reviewing.ts. */
export function unreviewed(finding: Finding, url: string, details?: Details): ReviewedFinding {
  const identity = identityKey(finding);
  const { outcome } = finding;
  return {
    key: ++lastKey,
    url,
    finding,
    identity,
    details,
    occurrence: 0,
    total: 0,
    status: 'new',
    isGone: false,
    outcome,
  };
}

export function markGone(list: ReviewedFinding[], isGone: (listed: ReviewedFinding) => boolean): ReviewedFinding[] {
  return list.map((listed) => (!listed.isGone && isGone(listed) ? { ...listed, isGone: true } : listed));
}

/** Drops the oldest of those that are gone and either passed or differ only in their numbers. */
function trim(list: ReviewedFinding[]): ReviewedFinding[] {
  const counts = new Map<string, number>();
  const isKept = ({ isGone, finding, identity, url }: ReviewedFinding): boolean => {
    if (!isGone) return true;
    const isPass = !isAtIssue(finding);
    const pattern = isPass ? '' : `${url}\n${identity.replace(/\d+/g, '0')}`;
    const count = (counts.get(pattern) ?? 0) + 1;
    counts.set(pattern, count);
    return count <= (isPass ? GONE_PASSES_KEPT : GONE_KEPT_PER_PATTERN);
  };
  return list.toReversed().filter(isKept).toReversed();
}

/** Adds what a watch saw. A control that comes back, or an identical one in its stead, takes its old place in the list. */
export function collect(
  earlier: ReviewedFinding[],
  { findings, details, goneIds }: Omit<WatchUpdate, 'framesChanged'>,
  url: string,
): ReviewedFinding[] {
  const gone = new Set(goneIds);
  const now = new Map(findings.map((finding) => [finding.id, unreviewed(finding, url, details[finding.id])]));
  const list = markGone(earlier, ({ finding }) => gone.has(finding.id)).map((listed) => {
    const fresh = now.get(listed.finding.id);
    if (!fresh) return listed;
    // What failed stays on record when its control changes. A pass just follows its control.
    const isReplaced =
      fresh.identity === listed.identity ? listed.url === url : !isAtIssue(listed.finding) && !listed.isGone;
    if (!isReplaced) return listed.isGone ? listed : { ...listed, isGone: true };
    now.delete(listed.finding.id);
    return {
      ...fresh,
      url,
      key: listed.key,
      details: fresh.details ?? (fresh.identity === listed.identity ? listed.details : undefined),
    };
  });

  const waiting = Map.groupBy([...now.values()].toReversed(), ({ identity }) => identity);
  const revived = list.map((listed) => {
    const twin = listed.isGone && listed.url === url ? waiting.get(listed.identity)?.pop() : undefined;
    if (twin) now.delete(twin.finding.id);
    return twin ? { ...twin, key: listed.key } : listed;
  });
  return trim([...revived, ...now.values()]);
}
