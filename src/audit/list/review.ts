import { isBestPractice, type Finding, type Outcome } from '../../engine/model/finding';
import type { Trial } from '../../engine/model/fix';
import { countOutcomes, type Counts } from '../../engine/model/report';
import { PageControls } from '../match/places';
import { keyOf, positionsOf, type Seen } from '../match/trace';
import { widestFirst, type PageScan } from '../record';
import { otherStatesOf, type ListedFinding } from '../review';
import { worstOf } from '../status';
import { finalOutcome, rulingLookup, type Verdicts } from '../verdict';
import { latestOf, urlsOfControl, type ListedControl, type ListedPage, type TabList } from './list';

/** A fix that leaves only best practice to be asked for has worked, unless that was what it was for. */
function outcomeOnTrial(original: Finding, { finding }: Trial): Outcome {
  return !finding || (isBestPractice(finding) && !isBestPractice(original)) ? 'pass' : finding.outcome;
}

/** The controls that were shown on one page, with their positions among the identical ones there. */
export function listedOn(
  list: Pick<TabList, 'controls' | 'pages'>,
  url: string,
): { members: ListedControl[]; seen: Seen[][] } {
  const members = list.controls.filter(({ states }) =>
    states.some(({ showings }) => showings.some((one) => one.url === url)),
  );
  const positions = positionsOf(members.map((control) => keyOf(latestOf(control).finding)));
  const isPartial = list.pages.find((page) => page.url === url)?.isPartial;
  const seen = members.map(({ states }, index) => {
    const { occurrence = 0, total = 0 } = positions[index] ?? {};
    return states.map(({ finding, details }) => ({ finding, details, occurrence, total: isPartial ? 0 : total }));
  });
  return { members, seen };
}

/** Each control of the list in its worst state, as on the last page that showed it. */
export function reviewList(list: Pick<TabList, 'controls' | 'pages' | 'trials'>, verdicts: Verdicts): ListedFinding[] {
  const reviewed = new Map<ListedControl, ListedFinding>();
  for (const { url } of list.pages.toReversed()) {
    const { members, seen } = listedOn(list, url);
    const rulingOf = rulingLookup(verdicts, new PageControls([url], () => seen));
    for (const [index, control] of members.entries()) {
      if (reviewed.has(control)) continue;
      const judged = control.states.map((state) => {
        const ruling = rulingOf(index, state.finding);
        return { state, finding: state.finding, ruling, outcome: finalOutcome(state.finding, ruling) };
      });
      const { state, finding, ruling, outcome } = worstOf(judged);
      const { occurrence = 0, total = 0 } = seen[index]?.[0] ?? {};
      const trial = list.trials[finding.id];
      reviewed.set(control, {
        key: control.key,
        url,
        urls: list.pages.length > 1 ? urlsOfControl(control) : [url],
        finding,
        details: state.details,
        occurrence,
        total,
        identity: keyOf(finding),
        widths:
          state.showings.length === 1
            ? state.showings.map(({ width }) => width)
            : widestFirst(state.showings.map(({ width }) => width)),
        otherStates: otherStatesOf(finding, judged),
        status: 'new',
        isRetested: true,
        isGone: control.presence !== 'shown' || state !== latestOf(control),
        ruling,
        trial,
        outcome: trial ? outcomeOnTrial(finding, trial) : outcome,
      });
    }
  }
  return list.controls.flatMap((control) => reviewed.get(control) ?? []);
}

/** Best practice never counts. */
export const countListed = (findings: ListedFinding[]): Counts =>
  countOutcomes(
    findings.filter(({ finding }) => !isBestPractice(finding)),
    ({ outcome }) => outcome,
  );

/**
 * One page of the list, as a scan for an audit or an export. With `since`, what was last reported before then is left
 * out, unless it is still on screen.
 */
export function scanOf(list: TabList, page: ListedPage, browserName: string, since = ''): PageScan {
  const { url, title, scannedAt, width, unscanned, readUrls } = page;
  const controls = list.controls.map((control) =>
    control.states.flatMap((state) => {
      const { finding, details } = state;
      const showings = state.showings.filter((showing) => showing.url === url);
      const isOnScreen = control.presence === 'shown' && state === latestOf(control) && url === list.current?.url;
      const recent = showings.filter(({ at }, index) => at >= since || (isOnScreen && index === showings.length - 1));
      return recent.length > 0 ? { finding, details, widths: widestFirst(recent.map((showing) => showing.width)) } : [];
    }),
  );
  return {
    url,
    title,
    scannedAt,
    width,
    widths: widestFirst([width], ...controls.flat().map(({ widths }) => widths)),
    browsers: [browserName],
    isWhole: !page.isPartial,
    unscanned,
    readUrls,
    controls: controls.filter((states) => states.length > 0),
  };
}

/** A page that only passed by, such as a redirect, is no part of an audit or export. */
export const isWorthKeeping = ({ controls, unscanned }: PageScan): boolean =>
  controls.length > 0 || !unscanned.some(({ reason }) => reason === 'STILL_LOADING');
