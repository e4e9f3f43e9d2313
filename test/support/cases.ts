import { expect } from 'vitest';
import type { PageSource } from '../../scripts/browser/site';
import { listOf, type Report } from '../../src/engine/model/report';
import browserCases from '../fixtures/browser-cases.json';
import criterionCases from '../fixtures/criterion-cases.json';
import fieldCases from '../fixtures/field-cases.json';
import moreCases from '../fixtures/more-cases.json';
import secondaryCases from '../fixtures/secondary-cases.json';

/** A page with at most one control in scope, and the right result. */
export interface Case extends PageSource {
  id: string;
  group: string;
  expect: Report['outcome'];
  reasonCode?: string;
  role?: string;
  labelSource?: string;
  nameMechanism?: string;
  visibleLabel?: string;
  accessibleName?: string;
  /** What the suggested answer rests on. */
  evidence?: string;
  /** The one advisory, best practice aside, or `null` for none. */
  advisory?: string | null;
  advisoryLabel?: string;
}

export const CASES = [...fieldCases, ...criterionCases, ...secondaryCases, ...moreCases, ...browserCases] as Case[];

export function expectAsSpecified(report: Report, testCase: Case) {
  const { expect: outcome, reasonCode, role, labelSource, nameMechanism, visibleLabel, accessibleName } = testCase;
  const { evidence, advisory, advisoryLabel } = testCase;
  expect(report.unscanned).toEqual([]);
  expect(report.outcome).toBe(outcome);
  const specified = JSON.parse(
    JSON.stringify({ outcome, reasonCode, role, labelSource, nameMechanism, visibleLabel, accessibleName }),
  );
  expect(report.findings).toMatchObject(outcome === 'inapplicable' ? [] : [specified]);
  if (evidence) expect(report.findings[0]?.suggestion?.evidence).toBe(evidence);
  if (advisory === undefined) return;
  const listed = report.advisories?.filter(({ kind }) => kind !== 'LABEL_NOT_FIRST' || kind === advisory);
  expect(listed).toMatchObject(
    advisory ? [{ kind: advisory, ...(advisoryLabel && { visibleLabel: advisoryLabel }) }] : [],
  );
}

/** The extension adds the manual steps to what the engine reports. */
export function expectAsSpecifiedWithSteps(report: Report, testCase: Case) {
  expectAsSpecified(report, testCase);
  for (const { outcome, howToCheck } of listOf(report))
    if (outcome === 'cantTell') expect(howToCheck?.steps.length).toBeGreaterThanOrEqual(3);
}
