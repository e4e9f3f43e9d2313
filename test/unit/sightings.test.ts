import { expect, test } from 'vitest';
import type { Finding } from '../../src/engine/model/finding';
import { collect, type Sighting } from '../../src/extension/ui/state/sightings';
import { findingOf } from '../support/findings';

const HOME = 'https://shop.example/';

const see = (earlier: Sighting[], findings: Finding[], goneIds: string[] = [], url = HOME) =>
  collect(earlier, { seen: findings.map((finding) => ({ finding })), goneIds }, url);
const listed = (sightings: Sighting[]) =>
  sightings.map(({ finding, isGone }) => finding.visibleLabel + (isGone ? ' (gone)' : ''));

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
  const toggled = [passing, failing, passing, failing, passing].reduce<Sighting[]>(
    (sightings, state) => see(sightings, [state]),
    [],
  );
  expect(listed(toggled)).toEqual(['Hide (gone)', 'Show']);
});

test.each([
  ['passing', (tick: number) => findingOf(`Item ${tick}`, `Item ${tick}`)],
  ['failing', (tick: number) => findingOf(`Item ${tick}`, 'Latest')],
])('a feed of %s controls stops growing', (_, controlAt) => {
  let sightings = see([], [findingOf('Menu', 'Open')]);
  const sizes = [0, 1].map((round) => {
    for (let tick = 0, previous = sightings.at(-1)!.finding; tick < 600; tick++) {
      const next = controlAt(round * 600 + tick);
      sightings = see(sightings, [next], [previous.id]);
      previous = next;
    }
    return sightings.length;
  });
  expect(sizes[1]).toBe(sizes[0]);
  expect(listed(sightings)[0]).toBe('Menu (gone)');
});
