import { OUTCOMES, type Finding, type Outcome } from '../engine/model/finding';
import { shorten } from '../engine/model/text';
import { componentKeys, groupByAnyKey } from './components';
import { isNoteworthy, isUnfixed, type PageResult, type ReviewedPage } from './review';

const LONGEST_TEXT = 120;

/** A component, as a table lists it. */
export interface ComponentCount extends Pick<Finding, 'visibleLabel' | 'accessibleName' | 'labelSource'> {
  outcome: Outcome;
  count: number;
}

/** As much of a page as an overview of its audit needs. */
export interface PageSummary {
  result: PageResult;
  components: (ComponentCount & { keys: string[] })[];
}

export type RepeatedComponent = ComponentCount & { pages: number };

export function summaryOf({ findings, uncounted: _uncounted, stored: _stored, ...result }: ReviewedPage): PageSummary {
  const keyed = findings
    .filter(isUnfixed)
    .filter(isNoteworthy)
    .map((reviewed) => ({ ...reviewed, keys: componentKeys(reviewed) }));
  const components = groupByAnyKey(keyed, ({ keys }) => keys).map((instances) => {
    const { finding, outcome } = instances[0] as (typeof keyed)[number];
    return {
      visibleLabel: shorten(finding.visibleLabel, LONGEST_TEXT),
      accessibleName: shorten(finding.accessibleName, LONGEST_TEXT),
      labelSource: finding.labelSource,
      outcome,
      count: instances.length,
      keys: [...new Set(instances.flatMap(({ keys }) => keys))],
    };
  });
  return { result, components };
}

/** Worst first, then most frequent first. */
export function repeatedComponents(pages: PageSummary[]): RepeatedComponent[] {
  const all = pages.flatMap(({ components }, page) => components.map((component) => ({ ...component, page })));
  return groupByAnyKey(all, ({ keys }) => keys)
    .map((parts) => {
      const { visibleLabel, accessibleName, labelSource, outcome } = parts[0] as ComponentCount;
      const count = parts.reduce((sum, part) => sum + part.count, 0);
      return {
        visibleLabel,
        accessibleName,
        labelSource,
        outcome,
        count,
        pages: new Set(parts.map(({ page }) => page)).size,
      };
    })
    .filter(({ count }) => count > 1)
    .toSorted((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) || b.count - a.count);
}
