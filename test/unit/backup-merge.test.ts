import { expect, test } from 'vitest';
import { mergePages, mergeVerdicts } from '../../src/audit/backup-merge';
import { pageOf, verdictOn } from '../support/export-document';
import { findingOf } from '../support/findings';

const LATER = '2027-02-01T00:00:00.000Z';
const [menu, help] = [findingOf('Menu', 'Open'), findingOf('Help', 'Support')];

test('the later decision stands, and no note or exception is lost, in either direction', () => {
  const exception = { url: 'https://shop.example/', occurrence: 1, total: 2, selector: '#b', decision: null };
  const earlier = verdictOn(menu, { decision: 'pass', note: 'Fine', exceptions: [exception] });
  const later = verdictOn(menu, { decision: 'fail', note: 'Not right', updatedAt: LATER });
  const merged = { ...later, note: 'Not right\n\nFine', exceptions: [exception] };
  expect([mergeVerdicts(earlier, later), mergeVerdicts(later, earlier)]).toEqual([merged, merged]);
  expect(mergeVerdicts(merged, earlier)).toEqual(merged);
});

test('the later scan stands, and what only the earlier one saw is kept', () => {
  const earlier = pageOf('/', [menu, help]);
  const merged = mergePages(pageOf('/', [[menu, 'stillThere']], { scannedAt: LATER, scans: 2 }), earlier);
  expect(merged.findings.map(({ finding, status }) => `${finding.visibleLabel} ${status}`)).toEqual([
    'Menu stillThere',
    'Help notSeen',
  ]);
  expect(mergePages(merged, earlier)).toEqual(merged);
});
