import type { FrameSummary, Job } from '../messages/frame';
import { pack, type PackedFinding } from '../messages/packing';
import { ARIA_NAMED_OR_FRAME } from '../page/discover';
import { examineOrExplain } from './examine';
import { survey, type Check } from './survey';

let lastScan: { findings: PackedFinding[]; summary: FrameSummary } | undefined;

export const applyRule: Check = (element, layout) => {
  const examined = examineOrExplain(element, layout);
  return typeof examined === 'object' ? pack(examined.finding) : examined;
};

export function* scan(): Job<PackedFinding, FrameSummary> {
  const findings: PackedFinding[] = [];
  const summary = yield* survey(document.documentElement, ARIA_NAMED_OR_FRAME, (element, layout) => {
    const found = applyRule(element, layout);
    if (typeof found === 'object') findings.push(found);
    return found;
  });
  lastScan = { findings, summary };
  return summary;
}

export function* recall(): Job<PackedFinding, FrameSummary | undefined> {
  const last = lastScan;
  if (last?.summary.url !== document.URL) return undefined;
  yield* last.findings;
  return last.summary;
}
