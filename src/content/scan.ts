import type { FrameSummary, Job } from '../messages/frame';
import type { Finding } from '../model/finding';
import type { Scope } from '../model/scope';
import { readControl } from '../page/control';
import { ARIA_NAMED, ARIA_NAMED_OR_FRAME } from '../page/discover';
import { matches, tagOf } from '../page/dom';
import { hasInternalsHook, readInternals } from '../page/internals';
import type { Layout } from '../page/layout';
import { controlRoleOf } from '../page/roles';
import { isCustomTag } from '../page/shadow-roots';
import { isTooLong, judgeControl } from './examine';
import { PageView } from './page-view';
import { elementInScope } from './scope';
import { survey, type Check } from './survey';

let lastScan: { findings: Finding[]; summary: FrameSummary } | undefined;

/** A custom element that would be in scope if it had given itself a control's role, which we cannot ask. */
function mayHideRole(element: Element, layout: Layout): boolean {
  if (!isCustomTag(tagOf(element)) || !matches(element, ':defined:not([role])')) return false;
  return !hasInternalsHook() && !readInternals(element) && readControl(element, layout, 'button') !== undefined;
}

const applyRule: Check = (element, layout) => {
  const control = readControl(element, layout);
  if (!control) return mayHideRole(element, layout) ? 'CUSTOM_ROLES_UNREADABLE' : undefined;
  return isTooLong(control) ? 'TEXT_TOO_LONG' : judgeControl(control, layout).finding;
};

function* scanScope(scope: Scope): Job<Finding, FrameSummary> {
  const { tree } = new PageView();
  let top = elementInScope(scope, tree);
  if (!scope.isSingle) return yield* survey(top ?? null, ARIA_NAMED_OR_FRAME, applyRule);
  while (top && !controlRoleOf(top)) top = tree.parentOf(top);
  if (!top) return { url: document.URL, frames: [], unscanned: [] };
  return yield* survey(top, ARIA_NAMED, (element, layout) =>
    element === top ? applyRule(element, layout) : undefined,
  );
}

export function* scan(scope?: Scope): Job<Finding, FrameSummary> {
  if (scope) return yield* scanScope(scope);
  const findings: Finding[] = [];
  const summary = yield* survey(document.documentElement, ARIA_NAMED_OR_FRAME, (element, layout) => {
    const found = applyRule(element, layout);
    if (typeof found === 'object') findings.push(found);
    return found;
  });
  lastScan = { findings, summary };
  return summary;
}

export function* recall(): Job<Finding, FrameSummary | undefined> {
  const last = lastScan;
  if (last?.summary.url !== document.URL) return undefined;
  yield* last.findings;
  return last.summary;
}
