import { withoutCounts } from '../engine/model/clues';
import { selectorOf, type Details } from '../engine/model/details';
import { isAtIssue } from '../engine/model/finding';
import type { Unscanned } from '../engine/model/report';
import type { Lookalikes } from '../engine/scan/lookalikes';
import type { AuditPage, KnownControl, Sighting, Visit } from './format/stored';
import { dormantKey, match, type MatchOptions } from './match/match';
import { keyOf, positionsOf, traceOf, type Seen } from './match/trace';

/** What a scan or a watch has seen of one page. Its addresses are free of secrets. */
export interface PageScan extends Omit<Visit, 'round' | 'hasAdvisories'> {
  url: string;
  title: string;
  /** The one that the page has now. */
  width: number;
  /** Each as its states, the latest last. */
  controls: (Seen & { widths: number[] })[][];
  /** The frames that were read in full. */
  readUrls: string[];
}

/** A clock has states without end. Of a control's, this many of the first and of the latest are kept. */
const STATES_AT_EACH_END = 4;

export const union = <T>(...lists: T[][]): T[] => [...new Set(lists.flat())];
export const widestFirst = (...lists: number[][]): number[] => union(...lists).toSorted((a, b) => b - a);

/** Drops states from the middle, but none that alone shows a failure or a doubt of its kind. */
export function boundStates<State extends Seen>(states: State[]): State[] {
  if (states.length <= 2 * STATES_AT_EACH_END) return states;
  const kindOf = ({ finding }: State): string => (isAtIssue(finding) ? withoutCounts(keyOf(finding)) : '');
  const kinds = states.map(kindOf);
  return states.filter(
    (_, index) =>
      index < STATES_AT_EACH_END ||
      index >= states.length - STATES_AT_EACH_END ||
      (kinds.indexOf(kinds[index] ?? '') === index && index < 10 * STATES_AT_EACH_END),
  );
}

/** What makes two states of a control the same one. */
export const stateKey = ({ finding, details }: Seen): string =>
  `${finding.reasonCode}\n${details?.clues?.toggle}\n${keyOf(finding)}`;

/** A row that a filter has left alone no longer looks like one of a list, but is one still. */
export function laterDetails(earlier: Details | undefined, later: Details | undefined): Details | undefined {
  const item = earlier?.clues?.item;
  return later && item && !later.clues?.item ? { ...later, clues: { ...later.clues, item } } : (later ?? earlier);
}

function joinSightings(...lists: Sighting[][]): Sighting[] {
  const inOrder = lists.flat().toSorted((a, b) => a.round - b.round || a.lastSeenAt.localeCompare(b.lastSeenAt));
  const byState = new Map<string, Sighting>();
  for (const sighting of inOrder) {
    const key = `${sighting.round}\n${stateKey(sighting)}`;
    const { details, widths, firstSeenAt, occurrence, total } = byState.get(key) ?? sighting;
    byState.delete(key);
    byState.set(key, {
      ...sighting,
      ...(sighting.total === 0 && { occurrence, total }),
      details: laterDetails(details, sighting.details),
      widths: widestFirst(widths, sighting.widths),
      firstSeenAt: firstSeenAt < sighting.firstSeenAt ? firstSeenAt : sighting.firstSeenAt,
    });
  }
  return [...Map.groupBy(byState.values(), ({ round }) => round).values()].flatMap(boundStates);
}

/** Adds controls to those that are known. One that is known already gains the other's sightings and answers. */
export function addControls(known: KnownControl[], added: KnownControl[], options?: MatchOptions): KnownControl[] {
  if (known.length === 0) return added;
  const tracesOf = ({ sightings }: KnownControl): ReturnType<typeof traceOf>[] => sightings.map(traceOf);
  const pairs = match(known.map(tracesOf), added.map(tracesOf), options);
  const all = [...known];
  for (const [index, control] of added.entries()) {
    const at = pairs[index] ?? all.length;
    const earlier = all[at];
    const answers = [...(earlier?.answers ?? []), ...control.answers].toSorted((a, b) => a.at.localeCompare(b.at));
    all[at] = {
      sightings: earlier ? joinSightings(earlier.sightings, control.sightings) : control.sightings,
      answers: [...new Map(answers.map((answer) => [answer.round, answer])).values()],
    };
  }
  return all;
}

const frameKey = (url: string): string => url.replace(/[?#].*/s, '');

export function joinVisits(...lists: Visit[][]): Visit[] {
  const inOrder = lists.flat().toSorted((a, b) => a.round - b.round || a.scannedAt.localeCompare(b.scannedAt));
  const once = (frames: Unscanned[]): Unscanned[] => [
    ...new Map(frames.map((frame) => [`${frame.reason} ${frameKey(frame.url)}`, frame])).values(),
  ];
  return [...Map.groupBy(inOrder, ({ round }) => round).values()].map((visits) =>
    visits.reduce((earlier, later) => ({
      ...later,
      widths: widestFirst(earlier.widths, later.widths),
      browsers: union(earlier.browsers, later.browsers),
      isWhole: earlier.isWhole || later.isWhole,
      hasAdvisories: earlier.hasAdvisories || later.hasAdvisories,
      unscanned: once([...earlier.unscanned, ...later.unscanned]),
    })),
  );
}

/** Adds a scan to a page. Nothing that the page has is taken away, but for a frame that has now been read. */
export function addScan(page: AuditPage, scan: PageScan, round: number, lookalikes?: Lookalikes): AuditPage {
  const { scannedAt, widths, browsers, isWhole, unscanned } = scan;
  const plain = (lookalikes?.controls ?? []).map((control) => [{ ...control, widths: [scan.width], isPlain: true }]);
  const seen = [...scan.controls, ...plain];
  const positions = positionsOf(seen.map((states) => keyOf((states.at(-1) as Seen).finding)));
  const controls = seen.map((states, index) => ({
    sightings: states.map((state) => ({
      ...state,
      occurrence: positions[index]?.occurrence ?? 0,
      total: isWhole ? (positions[index]?.total ?? 0) : 0,
      round,
      firstSeenAt: scannedAt,
      lastSeenAt: scannedAt,
    })),
    answers: [],
  }));
  // A frame without an address was only just being made. No scan could ever be said to have read it.
  const read = new Set([...scan.readUrls.map(frameKey), ...(isWhole ? [''] : [])]);
  const visits = page.visits.map((visit) =>
    visit.round === round
      ? { ...visit, unscanned: visit.unscanned.filter(({ url }) => !read.has(frameKey(url))) }
      : visit,
  );
  return {
    ...page,
    title: scan.title || page.title,
    visits: joinVisits(visits, [{ round, scannedAt, widths, browsers, isWhole, hasAdvisories: true, unscanned }]),
    controls: addControls(
      page.controls,
      controls,
      lookalikes && {
        presentIds: new Set(lookalikes.presentIds),
        headings: new Set(lookalikes.headings),
        dormant: new Set(
          lookalikes.dormant.map(({ name, path }) => dormantKey({ name, selector: selectorOf({ path }) })),
        ),
      },
    ),
  };
}
