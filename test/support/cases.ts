import { expect } from 'vitest';
import type { PageSource } from '../../scripts/browser/site';
import type { Report } from '../../src/engine/model/report';
import browserCases from '../fixtures/browser-cases.json';
import fieldCases from '../fixtures/field-cases.json';
import moreCases from '../fixtures/more-cases.json';

/** A page with at most one control in scope, and the right result. */
export interface Case extends PageSource {
  id: string;
  group: string;
  expect: Report['outcome'];
  reasonCode?: string;
  labelSource?: string;
  nameMechanism?: string;
  visibleLabel?: string;
  accessibleName?: string;
}

export const CASES = [...fieldCases, ...moreCases, ...browserCases] as Case[];

export function expectAsSpecified(
  report: Report,
  { expect: outcome, reasonCode, labelSource, nameMechanism, visibleLabel, accessibleName }: Case,
) {
  expect(report.unscanned).toEqual([]);
  expect(report.outcome).toBe(outcome);
  const specified = JSON.parse(
    JSON.stringify({ outcome, reasonCode, labelSource, nameMechanism, visibleLabel, accessibleName }),
  );
  expect(report.findings).toMatchObject(outcome === 'inapplicable' ? [] : [specified]);
}

/** The extension adds the manual steps to what the engine reports. */
export function expectAsSpecifiedWithSteps(report: Report, testCase: Case) {
  expectAsSpecified(report, testCase);
  if (testCase.expect === 'cantTell') expect(report.findings[0]?.howToCheck?.steps.length).toBeGreaterThanOrEqual(3);
}
