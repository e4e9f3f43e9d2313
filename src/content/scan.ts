import type { FrameSummary, Job } from '../messages/frame';
import type { PageFinding } from '../model/finding';
import { ARIA_NAMED_OR_FRAME } from '../page/discover';
import { examineOrExplain } from './examine';
import { survey, type Check } from './survey';

let lastScan: { findings: PageFinding[]; summary: FrameSummary } | undefined;

export const applyRule: Check = (element, layout) => {
  const examined = examineOrExplain(element, layout);
  return typeof examined === 'object' ? examined.finding : examined;
};

export function* scan(): Job<PageFinding, FrameSummary> {
  const findings: PageFinding[] = [];
  const summary = yield* survey(document.documentElement, ARIA_NAMED_OR_FRAME, (element, layout) => {
    const found = applyRule(element, layout);
    if (typeof found === 'object') findings.push(found);
    return found;
  });
  lastScan = { findings, summary };
  return summary;
}

export function* recall(): Job<PageFinding, FrameSummary | undefined> {
  const last = lastScan;
  if (last?.summary.url !== document.URL) return undefined;
  yield* last.findings;
  return last.summary;
}
