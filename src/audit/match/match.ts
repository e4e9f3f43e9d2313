import { shapeOfSelector } from '../../engine/model/details';
import { contradict } from './compare';
import { STEPS, type Circumstances, type Step } from './steps';
import { BEST_PRACTICE, type Trace } from './trace';

export interface MatchOptions {
  /** Elements that are in the page, shown or not. The control of one cannot be taken for another element's. */
  presentIds?: ReadonlySet<string>;
  headings?: ReadonlySet<string>;
  /** The `dormantKey` of each control that is hidden. One that is so, and has its old name, has not been fixed. */
  dormant?: ReadonlySet<string>;
  /**
   * Order alone then decides only while the number of alike controls is unchanged. For what must rather be left over
   * than go to a neighbour, as an exception must.
   */
  isStrict?: boolean;
}

interface Candidate {
  /** Its control's index. */
  index: number;
  trace: Trace;
}

/** Among thousands of alike controls, trying every pair would be quadratic. */
const CANDIDATES_TRIED = 40;

export const dormantKey = ({ name, selector }: Pick<Trace, 'name' | 'selector'>): string =>
  `${name}\n${shapeOfSelector(selector)}`;

const candidatesOf = (controls: Trace[][]): Candidate[] =>
  controls.flatMap((traces, index) => traces.toReversed().map((trace) => ({ index, trace })));

function sharing(sides: Trace[][][]): Circumstances['isShared'] {
  const sharedKeys = new Map<(trace: Trace) => string, Set<string>>();
  function find(keyOf: (trace: Trace) => string): Set<string> {
    const shared = new Set<string>();
    for (const controls of sides) {
      const identities = new Map<string, string>();
      for (const trace of controls.flatMap((traces) => traces.slice(-1))) {
        const key = trace.kind + keyOf(trace);
        if ((identities.get(key) ?? trace.identity) !== trace.identity) shared.add(key);
        identities.set(key, trace.identity);
      }
    }
    sharedKeys.set(keyOf, shared);
    return shared;
  }
  return (keyOf, trace) => (sharedKeys.get(keyOf) ?? find(keyOf)).has(trace.kind + keyOf(trace));
}

const byPosition = ({ identity, occurrence, total }: Trace): string =>
  total > 0 ? `${occurrence}/${total} ${identity}` : '';
/** A selector that counts siblings shifts with them. It is all that a place without clues has, though. */
const bySelector = ({ selector, clues }: Trace, other: Trace): boolean =>
  !!selector && selector === other.selector && !(clues && selector.includes(':nth-child'));

/**
 * Tells which of the controls seen now are which of those seen earlier. Each control is given as its states, the
 * latest last. The result has, for each one seen now, the index of the earlier one, if any.
 */
export function match(
  earlier: Trace[][],
  now: Trace[][],
  { presentIds, headings, dormant, isStrict }: MatchOptions = {},
): (number | undefined)[] {
  const pairs: (number | undefined)[] = now.map(() => undefined);
  const taken = new Set<number>();
  const seenIds = new Set(presentIds && now.map((traces) => traces.at(-1)?.elementId));
  for (const [index, traces] of earlier.entries()) {
    const id = traces.at(-1)?.elementId ?? '';
    if (presentIds?.has(id) && !seenIds.has(id)) taken.add(index);
  }
  const circumstances = { isShared: sharing([earlier, now]), headings };

  function pairGroup(step: Step, olds: Candidate[], news: Candidate[]): void {
    const fits = (old: Candidate, fresh: Candidate): boolean =>
      !taken.has(old.index) &&
      !contradict(old.trace, fresh.trace) &&
      !(old.trace.isAtIssue && !fresh.trace.isAtIssue && dormant?.has(dormantKey(old.trace))) &&
      (step.allows?.(old.trace, fresh.trace, circumstances) ?? true);
    const pairEach = (find: (fresh: Candidate) => Candidate | undefined): void => {
      for (const fresh of news) {
        const old = pairs[fresh.index] === undefined ? find(fresh) : undefined;
        if (!old) continue;
        pairs[fresh.index] = old.index;
        taken.add(old.index);
      }
    };
    const pairBy = (keyOf: (trace: Trace) => string): void => {
      const byKey = Map.groupBy(olds, ({ trace }) => keyOf(trace));
      byKey.delete('');
      pairEach((fresh) => byKey.get(keyOf(fresh.trace))?.find((old) => fits(old, fresh)));
    };
    const isOnlyOne = news.every(({ index }) => index === news[0]?.index);
    const hasRivals = !isOnlyOne || olds.length > 1;
    if (isStrict || hasRivals) pairBy(byPosition);
    if (!isStrict && hasRivals && olds.length !== news.length) pairBy(({ selector }) => selector);
    let first = 0;
    pairEach((fresh) => {
      while (taken.has(olds[first]?.index ?? -1)) first++;
      const isSure = (old: Candidate): boolean => (!!step.isTelling && isOnlyOne) || bySelector(old.trace, fresh.trace);
      return olds.slice(first, first + CANDIDATES_TRIED).find((old) => (!isStrict || isSure(old)) && fits(old, fresh));
    });
  }

  let [olds, news] = [candidatesOf(earlier), candidatesOf(now)];
  for (const step of STEPS) {
    olds = olds.filter(({ index }) => !taken.has(index));
    news = news.filter(({ index }) => pairs[index] === undefined);
    if (olds.length === 0 || news.length === 0) break;
    const keyOf = ({ trace }: Candidate): string => {
      const key = step.key(trace);
      return key ? `${step.isForAnyRole ? trace.kind.endsWith(BEST_PRACTICE) : trace.kind}\n${key}` : '';
    };
    const waiting = Map.groupBy(olds, keyOf);
    for (const [key, group] of Map.groupBy(news, keyOf)) {
      const alike = key && waiting.get(key);
      if (alike) pairGroup(step, alike, group);
    }
  }
  return pairs;
}
