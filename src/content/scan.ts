import type { FrameSummary, Job } from '../messages/frame';
import type { PageFinding } from '../model/finding';
import { readControl } from '../page/control';
import { ARIA_NAMED_OR_FRAME } from '../page/discover';
import { matches, tagOf } from '../page/dom';
import { hasInternalsHook, readInternals } from '../page/internals';
import type { Layout } from '../page/layout';
import { isCustomTag } from '../page/shadow-roots';
import { isTooLong, judgeControl } from './examine';
import { survey, type Check } from './survey';

let lastScan: { findings: PageFinding[]; summary: FrameSummary } | undefined;

/** A custom element that would be in scope if it had given itself a control's role, which we cannot ask. */
function mayHideRole(element: Element, layout: Layout): boolean {
  if (!isCustomTag(tagOf(element)) || !matches(element, ':defined:not([role])')) return false;
  return !hasInternalsHook() && !readInternals(element) && readControl(element, layout, 'button') !== undefined;
}

export const applyRule: Check = (element, layout) => {
  const control = readControl(element, layout);
  if (!control) return mayHideRole(element, layout) ? 'CUSTOM_ROLES_UNREADABLE' : undefined;
  return isTooLong(control) ? 'TEXT_TOO_LONG' : judgeControl(control, layout).finding;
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
