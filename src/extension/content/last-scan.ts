import type { Finding } from '../../engine/model/finding';
import type { FrameSummary, Job } from '../../engine/scan/protocol';

let lastScan: { findings: Finding[]; summary: FrameSummary } | undefined;

/** Keeps what a scan finds, so that a panel that opens later can show it. */
export function* remembered(scan: Job<Finding, FrameSummary>): Job<Finding, FrameSummary> {
  const findings: Finding[] = [];
  for (;;) {
    const { done, value } = scan.next();
    if (done) {
      lastScan = { findings, summary: value };
      return value;
    }
    if (value) findings.push(value);
    yield value;
  }
}

export function* recall(): Job<Finding, FrameSummary | undefined> {
  const last = lastScan;
  if (last?.summary.url !== document.URL) return undefined;
  yield* last.findings;
  return last.summary;
}
