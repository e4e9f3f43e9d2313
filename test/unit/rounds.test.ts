import { expect, test } from 'vitest';
import { componentsOf } from '../../src/audit/components';
import { newPage, type AuditPage } from '../../src/audit/format/stored';
import { addScan } from '../../src/audit/record';
import { reviewPage } from '../../src/audit/review';
import { verdictsOf } from '../../src/audit/verdict';
import type { Clues } from '../../src/engine/model/clues';
import { shorten } from '../../src/engine/model/text';
import { ORIGIN, pageOf, scanOf, timeOn, verdictOn } from '../support/export-document';
import { detailsOf, findingOf } from '../support/findings';

type Control = [label: string, name: string, clues?: Clues];
type Scan = [round: number, width: number, ...controls: Control[]];

/** Each scan is of a page loaded anew, so no element is known again. */
function scanned(scans: Scan[], page = newPage(`${ORIGIN}/`), firstDay = 1): AuditPage {
  return scans.reduce((sum, [round, width, ...controls], index) => {
    const seen = controls.map(([label, name, clues], control) => {
      const finding = findingOf(label, name, { id: `0.load${firstDay + index}.${control}` });
      return { finding, details: detailsOf(finding, 'body > button:nth-child(1)', clues) };
    });
    return addScan(sum, scanOf('/', seen, { width, scannedAt: timeOn(firstDay + index) }), round);
  }, page);
}

const review = (page: AuditPage) => reviewPage(page, new Map(), page.visits.at(-1)!.round);
const [DRAFT, SAVE, MENDED]: Control[] = [
  ['Save as draft', 'Save'],
  ['Save', 'Save'],
  ['Save as draft', 'Save as draft'],
];

test.each<[string, Scan[], string[]]>([
  [
    'a pass at another width takes no failure away',
    [
      [0, 1400, DRAFT!],
      [0, 375, SAVE!],
    ],
    ['fail new'],
  ],
  [
    'nor does a fix within the round',
    [
      [0, 1400, DRAFT!],
      [0, 1400, MENDED!],
    ],
    ['fail new'],
  ],
  [
    'that fix counts in the retest',
    [
      [0, 1400, DRAFT!],
      [0, 1400, MENDED!],
      [1, 1400, MENDED!],
    ],
    ['pass fixed'],
  ],
  [
    'a window of nearly the same width will do',
    [
      [0, 1400, DRAFT!],
      [1, 1280, MENDED!],
    ],
    ['pass fixed'],
  ],
  [
    'but not if the label differs too',
    [
      [0, 620, DRAFT!],
      [1, 590, SAVE!],
    ],
    ['cantTell notSeen'],
  ],
  [
    'a retest at another width proves nothing',
    [
      [0, 1400, DRAFT!],
      [1, 375, MENDED!],
    ],
    ['cantTell notSeen'],
  ],
  [
    'text that is changed is a fix',
    [
      [0, 1400, DRAFT!],
      [0, 375, SAVE!],
      [1, 1400, SAVE!],
    ],
    ['pass fixed'],
  ],
  [
    'a state that passed before is none',
    [
      [0, 1400, SAVE!],
      [0, 1400, DRAFT!],
      [1, 1400, SAVE!],
    ],
    ['cantTell notSeen'],
  ],
  [
    'nor is the other state of a toggle',
    [
      [0, 1400, ['Following', 'Follow', { toggle: 'true' }]],
      [1, 1400, ['Follow', 'Follow', { toggle: 'false' }]],
    ],
    ['cantTell notSeen'],
  ],
  [
    'a failure in any scan of the retest stands',
    [
      [0, 1400, DRAFT!],
      [1, 1400, DRAFT!],
      [1, 1400, MENDED!],
    ],
    ['fail stillThere'],
  ],
  [
    'what is fixed stays so',
    [
      [0, 1400, DRAFT!],
      [1, 1400, MENDED!],
      [2, 1400],
    ],
    ['pass fixed'],
  ],
  [
    'until it fails anew',
    [
      [0, 1400, DRAFT!],
      [1, 1400, MENDED!],
      [2, 1400, DRAFT!],
    ],
    ['fail new'],
  ],
  [
    'what was not seen can be still there later',
    [
      [0, 1400, DRAFT!],
      [1, 1400],
      [2, 1400, DRAFT!],
    ],
    ['fail stillThere'],
  ],
  [
    'a count may change',
    [
      [0, 1400, ['Basket (2)', 'Cart, 2 items']],
      [1, 1400, ['Basket (3)', 'Cart, 3 items']],
    ],
    ['fail stillThere'],
  ],
  [
    'a page number may not',
    [
      [0, 1400, ['1', 'First'], ['Page 1', 'Go'], ['Page 2', 'Go']],
      [0, 1400, ['Page 2', 'Go'], ['Page 3', 'Go']],
    ],
    ['cantTell new', 'fail new', 'fail new', 'fail new'],
  ],
  [
    'another link is another control',
    [
      [0, 1400, ['More', 'Story', { target: 'a' }]],
      [1, 1400, ['More', 'More', { target: 'b' }]],
    ],
    ['cantTell notSeen', 'pass new'],
  ],
  [
    'so is one in another dialog',
    [
      [0, 1400, ['Cancel', 'Dismiss', { popup: { kind: 'dialog', name: '', key: 'a' } }]],
      [0, 1400, ['Cancel', 'Dismiss', { popup: { kind: 'dialog', name: '', key: 'b' } }]],
    ],
    ['fail new', 'fail new'],
  ],
  [
    'a vague name ties no two controls together',
    [
      [0, 1400, ['Send', 'Go']],
      [1, 1400, ['Pay', 'Go']],
    ],
    ['cantTell notSeen', 'fail new'],
  ],
  [
    'an id does',
    [
      [0, 1400, ['Send', 'Go', { id: 'a' }]],
      [1, 1400, ['Post', 'Post', { id: 'a' }]],
    ],
    ['pass fixed'],
  ],
])('%s', (_, scans, expected) => {
  expect(review(scanned(scans)).findings.map(({ outcome, status }) => `${outcome} ${status}`)).toEqual(expected);
});

test('a control that fails in two states is one failure, which tells of both, and outlasts a verdict on one', () => {
  const page = scanned([
    [0, 1400, ['Play', 'Start', { id: 'a' }]],
    [0, 1400, ['Pause', 'Stop', { id: 'a' }]],
  ]);
  expect(review(page).findings).toMatchObject([
    { finding: { visibleLabel: 'Pause' }, otherStates: [{ visibleLabel: 'Play' }] },
  ]);
  const verdicts = verdictsOf([verdictOn(findingOf('Pause', 'Stop'), { decision: 'pass' })]);
  expect(reviewPage(page, verdicts, 0).findings).toMatchObject([
    { finding: { visibleLabel: 'Play' }, outcome: 'fail' },
  ]);
});

test('a frame that was not read leaves its page incomplete until a scan reads it', () => {
  const unscanned = [{ url: 'https://pay.example/form?v=1', reason: 'NO_ANSWER' as const }];
  const without = addScan(pageOf('/', [], { unscanned }), scanOf('/', []), 0);
  const read = addScan(without, scanOf('/', [], { readUrls: ['https://pay.example/form?v=2'] }), 0);
  expect([without, read].map((page) => review(page).conclusion)).toEqual(['incomplete', 'nothingFound']);
});

test('a sign-off outlasts a retest, but not a new finding, even one that a person has passed elsewhere', () => {
  const signed = { ...scanned([[0, 1400, SAVE!]]), isSignedOff: true, signedAt: timeOn(2) };
  const verdicts = verdictsOf([verdictOn(findingOf('X', 'Close'), { decision: 'pass' })]);
  const after = (...controls: Control[]) =>
    reviewPage(scanned([[1, 1400, ...controls]], signed, 3), verdicts, 1).conclusion;
  expect([after(SAVE!), after(SAVE!, ['X', 'Close'])]).toEqual(['conforms', 'nothingFound']);
});

test('buttons that only stand side by side are no component', () => {
  const { findings } = review(
    scanned([[0, 1400, ['Menu', 'Open navigation'], ['Search', 'Open finder'], ['Menu', 'Open navigation']]]),
  );
  expect(componentsOf(findings).map(({ instances }) => instances.length)).toEqual([2, 1]);
});

test('a shortened text never ends in half an emoji', () => {
  expect(shorten('ab💡cd', 3)).toBe('ab…');
});

test('a label that is out of sight under the same name is no fix', () => {
  const page = scanned([
    [0, 1400, ['Bid now', 'Go', { id: 'a' }]],
    [1, 1400, ['', 'Go', { id: 'a' }]],
  ]);
  expect(review(page).findings).toMatchObject([{ status: 'notSeen' }]);
});
