import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryMaker } from '../../src/extension/ui/state/entries';
import { sightingOf, type Sighting } from '../../src/extension/ui/state/sightings';
import { detailsOf, findingOf } from '../support/findings';

const HOME = 'https://shop.example/';
const sighted = (label: string) => sightingOf(findingOf(label, 'Open'), HOME);
const newMaker = (isPartial = false) => entryMaker(() => undefined, new Map(), isPartial);

const CHANGES: ((list: Sighting[], at: number) => Sighting[])[] = [
  (list, at) => list.toSpliced(at, 1),
  (list, at) => list.toSpliced(at, 0, sighted('Menu')),
  (list, at) => list.toSpliced(at, 1, sighted('Cart')),
  (list, at) => list.map((item, index) => (index === at ? { ...item, url: `${HOME}cart` } : item)),
  (list, at) => list.map((item, index) => (index === at ? { ...item, details: detailsOf(item.finding) } : item)),
];

test('after any changes, the entries are those that a new start would give', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...CHANGES), fc.nat(3))), fc.boolean(), (changes, isPartial) => {
      const make = newMaker(isPartial);
      let list = ['Menu', 'Cart', 'Menu'].map(sighted);
      for (const [change, at] of changes) {
        list = change(list, at);
        expect(make(list)).toEqual(newMaker(isPartial)(list));
      }
    }),
  );
});

test('reading one finding’s details leaves the other entries as they are', () => {
  const make = newMaker();
  const list = ['Menu', 'Menu'].map(sighted);
  const before = make(list);
  const after = make(CHANGES.at(-1)!(list, 1));
  expect(after[0]).toBe(before[0]);
  expect(after[1]).toMatchObject({ occurrence: 1, total: 2, details: { path: ['#send'] } });
});
