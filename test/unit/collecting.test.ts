import { expect, test } from 'vitest';
import type { ReviewedFinding } from '../../src/audit/review';
import type { Finding } from '../../src/engine/model/finding';
import { collect } from '../../src/extension/ui/state/collecting';
import { findingOf } from '../support/findings';

const HOME = 'https://shop.example/';

const see = (earlier: ReviewedFinding[], findings: Finding[], goneIds: string[] = [], url = HOME) =>
  collect(earlier, { findings, details: {}, goneIds }, url);
const listed = (list: ReviewedFinding[]) =>
  list.map(({ finding, isGone }) => finding.visibleLabel + (isGone ? ' (gone)' : ''));

test('a finding stays when its control goes, and comes back in its place', () => {
  const [menu, cart] = [findingOf('Menu', 'Open'), findingOf('Cart', 'Basket')];
  const gone = see(see([], [menu, cart]), [], [menu.id]);
  expect(listed(gone)).toEqual(['Menu (gone)', 'Cart']);
  expect(listed(see(gone, [menu]))).toEqual(['Menu', 'Cart']);
});

test('a re-created control takes the place of its twin, but only on the same page', () => {
  const first = findingOf('Menu', 'Open');
  const earlier = see([], [first]);
  const again = see(earlier, [findingOf('Menu', 'Open')], [first.id]);
  expect([listed(again), again[0]?.key]).toEqual([['Menu'], earlier[0]?.key]);
  expect(listed(see(earlier, [findingOf('Menu', 'Open')], [first.id], `${HOME}cart`))).toEqual(['Menu (gone)', 'Menu']);
});

test('identical controls that show together are each listed', () => {
  expect(listed(see([], [findingOf('More', 'Article'), findingOf('More', 'Article')]))).toEqual(['More', 'More']);
});

test('a toggle keeps the state in which it failed, once', () => {
  const passing = findingOf('Show', 'Show password');
  const failing = findingOf('Hide', 'Show password', { id: passing.id });
  const toggled = [passing, failing, passing, failing, passing].reduce<ReviewedFinding[]>(
    (list, state) => see(list, [state]),
    [],
  );
  expect(listed(toggled)).toEqual(['Hide (gone)', 'Show']);
});

test.each([
  ['passing', (tick: number) => findingOf(`Item ${tick}`, `Item ${tick}`)],
  ['failing', (tick: number) => findingOf(`Item ${tick}`, 'Latest')],
])('a feed of %s controls stops growing', (_, controlAt) => {
  let list = see([], [findingOf('Menu', 'Open')]);
  const sizes = [0, 1].map((round) => {
    for (let tick = 0, previous = list.at(-1)!.finding; tick < 600; tick++) {
      const next = controlAt(round * 600 + tick);
      list = see(list, [next], [previous.id]);
      previous = next;
    }
    return list.length;
  });
  expect(sizes[1]).toBe(sizes[0]);
  expect(listed(list)[0]).toBe('Menu (gone)');
});
