import { identityKey } from '../../../audit/verdict';
import type { Details } from '../../../engine/model/details';
import type { Finding } from '../../../engine/model/finding';
import type { WatchUpdate } from '../../messages/watch';

/** A finding as the panel holds it: on a page, and perhaps no longer there. */
export interface Sighting {
  /** Stays while the control is re-created or the list changes, so that the selection does. */
  key: number;
  finding: Finding;
  identity: string;
  url: string;
  isGone: boolean;
  details?: Details;
}

// A clock or a live feed makes new findings without end. These bounds keep a long watch's memory flat.
const GONE_PASSES_KEPT = 500;
const GONE_KEPT_PER_PATTERN = 100;

let lastKey = 0;

export function sightingOf(finding: Finding, url: string, details?: Details): Sighting {
  return { key: ++lastKey, finding, identity: identityKey(finding), url, isGone: false, details };
}

export function markGone(sightings: Sighting[], isGone: (sighting: Sighting) => boolean): Sighting[] {
  return sightings.map((sighting) => (!sighting.isGone && isGone(sighting) ? { ...sighting, isGone: true } : sighting));
}

/** Drops the oldest of those that are gone and either passed or differ only in their numbers. */
function trim(sightings: Sighting[]): Sighting[] {
  const counts = new Map<string, number>();
  const isKept = ({ isGone, finding, identity, url }: Sighting): boolean => {
    if (!isGone) return true;
    const isPass = finding.outcome === 'pass';
    const pattern = isPass ? '' : `${url}\n${identity.replace(/\d+/g, '0')}`;
    const count = (counts.get(pattern) ?? 0) + 1;
    counts.set(pattern, count);
    return count <= (isPass ? GONE_PASSES_KEPT : GONE_KEPT_PER_PATTERN);
  };
  return sightings.toReversed().filter(isKept).toReversed();
}

/** Adds what a watch saw. A control that comes back, or an identical one in its stead, takes its old place in the list. */
export function collect(
  earlier: Sighting[],
  { seen, goneIds }: Omit<WatchUpdate, 'framesChanged'>,
  url: string,
): Sighting[] {
  const gone = new Set(goneIds);
  const now = new Map(seen.map(({ finding, details }) => [finding.id, sightingOf(finding, url, details)]));
  const sightings = markGone(earlier, ({ finding }) => gone.has(finding.id)).map((sighting) => {
    const fresh = now.get(sighting.finding.id);
    if (!fresh) return sighting;
    // What failed stays on record when its control changes. A pass just follows its control.
    const isReplaced =
      fresh.identity === sighting.identity
        ? sighting.url === url
        : sighting.finding.outcome === 'pass' && !sighting.isGone;
    if (!isReplaced) return sighting.isGone ? sighting : { ...sighting, isGone: true };
    now.delete(sighting.finding.id);
    return {
      ...fresh,
      url,
      key: sighting.key,
      details: fresh.details ?? (fresh.identity === sighting.identity ? sighting.details : undefined),
    };
  });

  const waiting = Map.groupBy([...now.values()].toReversed(), ({ identity }) => identity);
  const revived = sightings.map((sighting) => {
    const twin = sighting.isGone && sighting.url === url ? waiting.get(sighting.identity)?.pop() : undefined;
    if (twin) now.delete(twin.finding.id);
    return twin ? { ...twin, key: sighting.key } : sighting;
  });
  return trim([...revived, ...now.values()]);
}
