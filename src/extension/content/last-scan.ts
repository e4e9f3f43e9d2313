import type { Found } from '../../engine/model/finding';
import { observeOrExplain } from '../../engine/page/controls/observe';
import { ARIA_NAMED } from '../../engine/page/dom/discover';
import { survey, type Check } from '../../engine/scan/in-frame/survey';
import type { FrameSummary, Job } from '../../engine/scan/protocol';

let lastScan: { findings: Found[]; summary: FrameSummary } | undefined;

export const observeForRule: Check = (element, rendering) => {
  const pairs = observeOrExplain(element, rendering);
  return typeof pairs === 'object' ? pairs.map(({ observation }) => observation) : pairs;
};

export function* scan(): Job<Found, FrameSummary> {
  const findings: Found[] = [];
  const summary = yield* survey(document.documentElement, ARIA_NAMED, (element, rendering) => {
    const found = observeForRule(element, rendering);
    if (typeof found === 'object') findings.push(found);
    return found;
  });
  lastScan = { findings, summary };
  return summary;
}

export function* recall(): Job<Found, FrameSummary | undefined> {
  const last = lastScan;
  if (last?.summary.url !== document.URL) return undefined;
  yield* last.findings;
  return last.summary;
}
