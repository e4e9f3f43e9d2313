import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ReviewedFinding } from '../../src/audit/review';
import { unreviewed } from '../../src/extension/ui/state/collecting';
import { reviewer } from '../../src/extension/ui/state/reviewing';
import { detailsOf, findingOf } from '../support/findings';

const HOME = 'https://shop.example/';
const collected = (label: string) => unreviewed(findingOf(label, 'Open'), HOME);
const newReviewer = (isPartial = false) => reviewer(() => undefined, new Map(), isPartial);

const CHANGES: ((list: ReviewedFinding[], at: number) => ReviewedFinding[])[] = [
  (list, at) => list.toSpliced(at, 1),
  (list, at) => list.toSpliced(at, 0, collected('Menu')),
  (list, at) => list.toSpliced(at, 1, collected('Cart')),
  (list, at) => list.map((item, index) => (index === at ? { ...item, url: `${HOME}cart` } : item)),
  (list, at) => list.map((item, index) => (index === at ? { ...item, details: detailsOf(item.finding) } : item)),
];

test('after any changes, the list is the one that a new start would give', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...CHANGES), fc.nat(3))), fc.boolean(), (changes, isPartial) => {
      const review = newReviewer(isPartial);
      let list = ['Menu', 'Cart', 'Menu'].map(collected);
      for (const [change, at] of changes) {
        list = change(list, at);
        expect(review(list)).toEqual(newReviewer(isPartial)(list));
      }
    }),
  );
});

test('reading one finding’s details leaves the others as they are', () => {
  const review = newReviewer();
  const list = ['Menu', 'Menu'].map(collected);
  const before = review(list);
  const after = review(CHANGES.at(-1)!(list, 1));
  expect(after[0]).toBe(before[0]);
  expect(after[1]).toMatchObject({ occurrence: 1, total: 2, details: { path: ['#send'] } });
});
