import type { DetailsById } from '../../engine/model/details';
import { isAtIssue, type Finding } from '../../engine/model/finding';
import { advisoryIdOf, elementIdOf } from '../../engine/model/ids';
import { LIMITS } from '../../engine/model/report';
import { match } from '../match/match';
import { keyOf, traceOf, type Trace } from '../match/trace';
import { originOf } from '../page-address';
import { boundStates, laterDetails, stateKey } from '../record';
import {
  changeControls,
  latestOf,
  notePage,
  urlsOfControl,
  withPresence,
  withShowing,
  type ListedControl,
  type ListedState,
  type Showing,
  type TabList,
} from './list';

/** What has changed in a page. */
export interface Changes {
  /** Those that are new or have changed. */
  findings: Finding[];
  details: DetailsById;
  /** Of findings that have ended, although their element is still in the page. */
  hiddenIds: string[];
  /** Of elements. */
  removedIds: string[];
  /** Every heading that is in the page, if that is known. */
  headings?: string[];
}

/** A live feed makes new findings without end. What is at issue is never dropped, so past `LIMITS.controls` none is added. */
const GONE_PASSES_KEPT = 500;

const traces = new WeakMap<ListedState, Trace>();

function traceOfState(state: ListedState): Trace {
  let trace = traces.get(state);
  if (!trace) traces.set(state, (trace = traceOf(state)));
  return trace;
}

/** A control is listed once: the rule's pass of one that has an advisory is left out. */
export function listedOnce(findings: Finding[]): Finding[] {
  const advised = new Set(findings.filter((finding) => finding.kind && isAtIssue(finding)).map(({ id }) => id));
  return findings.filter(({ id, outcome }) => outcome !== 'pass' || !advised.has(advisoryIdOf(id)));
}

/** Drops the oldest of the passes that are gone. */
function trim(controls: ListedControl[]): ListedControl[] {
  const gone = controls.filter(
    ({ presence, states }) => presence !== 'shown' && !states.some(({ finding }) => isAtIssue(finding)),
  );
  const dropped = new Set(gone.slice(0, -GONE_PASSES_KEPT));
  return dropped.size > 0 ? controls.filter((control) => !dropped.has(control)) : controls;
}

function withinLimit(list: TabList, url: string): TabList {
  const page = list.controls.length > LIMITS.controls && list.pages.find((listed) => listed.url === url);
  if (!page) return list;
  const unscanned = [
    ...page.unscanned.filter(({ reason }) => reason !== 'TOO_MANY_CONTROLS'),
    { url, reason: 'TOO_MANY_CONTROLS' as const },
  ];
  return notePage({ ...list, controls: list.controls.slice(0, LIMITS.controls) }, { ...page, unscanned });
}

/** Whether it is of the kind that a site repeats on every page: a link outside the content, or anything in a header or menu bar. */
export function isSiteWide({ details }: ListedState): boolean {
  const { landmark, target, popup, tab, item } = details?.clues ?? {};
  return landmark ? landmark !== 'main' : !!target && !popup && !tab && !item;
}

function withState(control: ListedControl, state: ListedState, showing: Showing): ListedControl {
  // A scan gives a pass no details, so its toggle is unknown.
  const bare = stateKey({ finding: state.finding });
  const known = control.states.find((other) => stateKey(other) === (other.details ? stateKey(state) : bare));
  // What is left over from the last view may change while it waits to be replaced.
  const isStillLeftOver = !!control.isLeftOver && latestOf(control).finding.id === state.finding.id;
  const showings = isStillLeftOver
    ? (known ?? latestOf(control)).showings
    : withShowing(known?.showings ?? [], showing);
  const latest = { finding: state.finding, details: laterDetails(known?.details, state.details), showings };
  const states = boundStates([...control.states.filter((other) => other !== known), latest]);
  return { ...control, states, presence: 'shown', isLeftOver: isStillLeftOver };
}

/** Adds what was seen to the list. A control that comes back, or is re-created, takes its old place. */
export function collect(earlier: TabList, changes: Changes, showing: Showing): TabList {
  // A fix that is only being tried has not changed the site.
  const onTrial = new Set(Object.keys(earlier.trials).map(elementIdOf));
  const findings = listedOnce(changes.findings).filter(({ id }) => !onTrial.has(elementIdOf(id)));
  const [hidden, removed] = [new Set(changes.hiddenIds), new Set(changes.removedIds)];
  const changed = new Set(findings.map(({ id }) => id));
  const changedElements = new Set(findings.filter(isAtIssue).map(({ id }) => elementIdOf(id)));
  const list = changeControls(earlier, (control) => {
    const { id, outcome } = latestOf(control).finding;
    // An element that shows something else now is free to be another control's, unless the match says otherwise.
    if (removed.has(elementIdOf(id)) || changed.has(id) || (outcome === 'pass' && changedElements.has(id)))
      return withPresence(control, 'removed');
    return hidden.has(id) && !onTrial.has(elementIdOf(id)) ? withPresence(control, 'hidden') : control;
  });
  if (findings.length === 0) return list;

  const now = findings.map((finding) => ({ finding, details: changes.details[finding.id], showings: [showing] }));
  const elementsNow = new Set(findings.map(({ id }) => elementIdOf(id)));
  const identitiesById = new Map(findings.map((finding) => [finding.id, keyOf(finding)]));
  const identitiesNow = new Set(identitiesById.values());
  const origin = originOf(showing.url);
  const mayReturn = (control: ListedControl): boolean => {
    const [urls, latest] = [urlsOfControl(control), latestOf(control)];
    if (urls.includes(showing.url)) return true;
    if (isSiteWide(latest) && originOf(urls[0] ?? '') === origin)
      return elementsNow.has(elementIdOf(latest.finding.id)) || identitiesNow.has(keyOf(latest.finding));
    // A router may keep an element and fill it for the next view.
    return identitiesById.get(latest.finding.id) === keyOf(latest.finding);
  };
  const candidates = list.controls.flatMap((control, index) => (mayReturn(control) ? index : []));
  const controlAt = (index: number): ListedControl => list.controls[index] as ListedControl;
  const present = list.controls.filter(({ presence }) => presence !== 'removed');
  const pairs = match(
    candidates.map((index) => controlAt(index).states.map(traceOfState)),
    now.map((state) => [traceOfState(state)]),
    {
      presentIds: new Set(present.map((control) => elementIdOf(latestOf(control).finding.id))),
      headings: changes.headings && new Set(changes.headings),
    },
  );

  const controls = [...list.controls];
  let { lastKey } = list;
  for (const [index, state] of now.entries()) {
    const at = candidates[pairs[index] ?? -1];
    if (at === undefined) controls.push({ key: ++lastKey, states: [state], presence: 'shown' });
    else controls[at] = withState(earlier.controls[at] as ListedControl, state, showing);
  }
  return withinLimit({ ...list, controls: trim(controls), lastKey }, showing.url);
}
