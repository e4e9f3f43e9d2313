import { digestOf, withoutCounts } from '../engine/model/clues';
import { selectorOf, shapeOfSelector } from '../engine/model/details';
import { ASIDE_KINDS, OUTCOMES } from '../engine/model/finding';
import { originOf } from './page-address';
import type { ReviewedFinding } from './review';

/** Findings that one edit of the source would mend, with one outcome. */
export interface Component {
  first: ReviewedFinding;
  instances: ReviewedFinding[];
  /** They differ in their label or name. */
  hasOtherWords: boolean;
  isNoteShared: boolean;
}

const LISTED_ROLE = /^(menuitem|option|tab$|treeitem|gridcell)/;
const SET_APART: readonly string[] = [...ASIDE_KINDS, 'card'];

/** A control's tags, and its own classes but for those of a state. */
function shapeOf(snippet: string): string {
  const classes = /^<[^>]* class="([^"]*)"/.exec(snippet)?.[1]?.split(' ') ?? [];
  const lasting = classes.filter((name) => !/active|select|current|open|focus|first|last|odd|even/i.test(name));
  return `${snippet
    .match(/<[\w-]+/g)
    ?.slice(0, 6)
    .join('')} ${withoutCounts(lasting.join(' '))}`;
}

/** Findings that have any of these keys in common are of one component. */
export function componentKeys({ finding, details, identity, outcome, ruling, status, url }: ReviewedFinding): string[] {
  const { role, reasonCode, labelSource, nameMechanism, suggestion, pictureKey } = finding;
  const keys = [identity];
  if (details && !pictureKey) {
    const [label, name] = [withoutCounts(finding.visibleLabel), withoutCounts(finding.accessibleName)];
    const markup = `${role} ${labelSource} ${nameMechanism} ${shapeOf(details.snippet)}`;
    const spot = `${markup} ${shapeOfSelector(selectorOf(details))}`;
    const isListed = !!details.clues?.item || LISTED_ROLE.test(role) || /\b(li|tr)\b/.test(selectorOf(details));
    keys.push(`${markup}\nwords ${label}\n${name}`);
    if (isListed) keys.push(`${spot}\nlabel ${label}`);
    // The names of a list that start alike come from one template: "Open Tea", "Open Milk".
    if (isListed && name) keys.push(`${spot}\nname ${name.split(' ', 1)[0]}`);
    if (suggestion && SET_APART.includes(suggestion.evidence)) keys.push(`${spot}\n${suggestion.evidence}`);
  }
  const isUnseen = status === 'notSeen' || status === 'fixed';
  const standing = `${originOf(url)} ${outcome} ${reasonCode} ${ruling?.decision ?? ''} ${isUnseen && status}\n`;
  // Two digests, so that even a very large audit has no two alike by chance.
  return keys.map((key) => digestOf(standing + key) + digestOf(key + standing));
}

/** Puts together the items that are linked by keys in common, in the order of each group's first. */
export function groupByAnyKey<Item>(items: Item[], keysOf: (item: Item) => string[]): Item[][] {
  const leaders = items.map((_, index) => index);
  const leaderOf = (index: number): number => {
    let at = index;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] as number] as number;
    return at;
  };
  const firstWith = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    for (const key of keysOf(item)) {
      if (!firstWith.has(key)) firstWith.set(key, index);
      leaders[leaderOf(index)] = leaderOf(firstWith.get(key) as number);
    }
  }
  return [...Map.groupBy(items, (_, index) => leaderOf(index)).values()];
}

/** Worst first, then most frequent first. */
export function componentsOf(findings: ReviewedFinding[]): Component[] {
  return groupByAnyKey(findings, componentKeys)
    .map((instances) => ({
      first: instances.find(({ details }) => details) ?? (instances[0] as ReviewedFinding),
      instances,
      hasOtherWords: new Set(instances.map(({ identity }) => identity)).size > 1,
      isNoteShared: new Set(instances.map(({ ruling }) => ruling?.note ?? '')).size === 1,
    }))
    .toSorted(
      (a, b) =>
        OUTCOMES.indexOf(a.first.outcome) - OUTCOMES.indexOf(b.first.outcome) ||
        b.instances.length - a.instances.length,
    );
}
