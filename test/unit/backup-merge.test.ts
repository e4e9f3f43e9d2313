import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { AuditPage, Verdict } from '../../src/audit/format/stored';
import { mergePages, mergeVerdicts } from '../../src/audit/merge';
import { addScan } from '../../src/audit/record';
import { reviewPage } from '../../src/audit/review';
import { changeVerdict, newVerdict, type VerdictChange } from '../../src/audit/verdict';
import { ORIGIN, pageOf, scanOf, timeOn } from '../support/export-document';
import { findingOf } from '../support/findings';

const [menu, help] = [findingOf('Menu', 'Open'), findingOf('Help', 'Support')];
const place = { url: `${ORIGIN}/`, occurrence: 1, total: 2, selector: '#b' };
const changed = (verdict: Verdict, ...changes: [day: number, VerdictChange][]) =>
  changes.reduce((sum, [day, change]) => changeVerdict(sum, change, timeOn(day)), verdict);
const shared = changed(newVerdict(ORIGIN, menu), [1, { decision: 'pass' }], [1, { except: place, exceptionId: 'b' }]);

test('an undone verdict and a removed exception stay so', () => {
  const later = changed(shared, [2, { decision: null }], [2, { include: true, exceptionId: 'b' }]);
  expect([mergeVerdicts(shared, later), mergeVerdicts(later, shared)]).toEqual([later, later]);
});

test('a later note does not make its decision the later one', () => {
  const merged = mergeVerdicts(changed(shared, [3, { note: 'Fine' }]), changed(shared, [2, { decision: 'fail' }]));
  expect(merged).toMatchObject({ decision: 'fail', note: 'Fine' });
});

test('a note on an exception is that exception’s alone', () => {
  const verdict = changed(shared, [2, { note: 'All' }], [3, { note: 'This one', exceptionId: 'b' }]);
  expect([verdict.note, verdict.exceptions[0]?.note]).toEqual(['All', 'This one']);
});

test('two people’s changes merge to what one person would have made of them in turn', () => {
  const exceptionId = fc.constantFrom(undefined, 'b');
  const change = fc.oneof(
    fc.record({ decision: fc.constantFrom('pass', 'fail', null), exceptionId }),
    fc.record({ note: fc.constantFrom('', 'A', 'B'), exceptionId }),
    fc.constant({ include: true, exceptionId: 'b' }),
  ) as fc.Arbitrary<VerdictChange>;
  const said = ({ decision, note, exceptions }: Verdict) => [
    decision,
    note,
    exceptions.map((one) => [one.decision, one.note]),
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(change, fc.boolean())), (steps) => {
      const by = (isWanted: (isFirst: boolean) => boolean) =>
        changed(
          shared,
          ...steps.flatMap(([one, isFirst], day): [number, VerdictChange][] =>
            isWanted(isFirst) ? [[day + 2, one]] : [],
          ),
        );
      const [first, second, both] = [by((isFirst) => isFirst), by((isFirst) => !isFirst), by(() => true)];
      expect([said(mergeVerdicts(first, second)), said(mergeVerdicts(second, first))]).toEqual([
        said(both),
        said(both),
      ]);
    }),
  );
});

const statusesOf = (page: AuditPage) =>
  reviewPage(page, new Map(), 1).findings.map(({ finding, status }) => `${finding.visibleLabel} ${status}`);

test('the later answer on a control that was not seen stands, also if it takes one back', () => {
  const page = addScan(pageOf('/', [menu, help]), scanOf('/', [menu], { scannedAt: timeOn(3) }), 1);
  const answered = (answer: 'fixed' | null, day: number): AuditPage => ({
    ...page,
    controls: page.controls.with(1, { ...page.controls[1]!, answers: [{ round: 1, answer, at: timeOn(day) }] }),
  });
  expect(statusesOf(mergePages(page, answered('fixed', 4)))).toEqual(['Menu stillThere', 'Help fixed']);
  expect(statusesOf(mergePages(answered(null, 5), answered('fixed', 4)))).toEqual(['Menu stillThere', 'Help notSeen']);
  expect(mergePages(page, page)).toEqual(page);
});

test('what two people saw of one page adds up, with each control once', () => {
  const merged = mergePages(pageOf('/', [menu]), pageOf('/', [findingOf('Menu', 'Open'), help], { width: 375 }));
  expect(reviewPage(merged, new Map(), 0).findings.map(({ widths }) => widths)).toEqual([[1400, 375], [375]]);
});
