import { expect, test } from 'vitest';
import { collect } from '../../src/audit/list/collect';
import { EMPTY_LIST, notePage, type TabList } from '../../src/audit/list/list';
import { reviewList } from '../../src/audit/list/review';
import type { Context } from '../../src/engine/model/context';
import type { Finding } from '../../src/engine/model/finding';
import { detailsOf, findingOf } from '../support/findings';

const HOME = 'https://shop.example/';

function see(
  earlier: TabList,
  findings: Finding[],
  removed: Finding[] = [],
  { url = HOME, context = {} as Context, hidden = [] as Finding[] } = {},
) {
  const details = Object.fromEntries(findings.map((finding) => [finding.id, detailsOf(finding, 'button', context)]));
  const [removedIds = [], hiddenIds = []] = [removed, hidden].map((list) => list.map(({ id }) => id));
  const list = notePage(earlier, { url, title: '', scannedAt: '', width: 1400, unscanned: [], readUrls: [] });
  return collect(list, { findings, details, removedIds, hiddenIds }, { url, width: 1400, at: '' });
}
const listed = (list: TabList) =>
  reviewList(list, new Map()).map(({ finding, isGone }) => finding.visibleLabel + (isGone ? ' (gone)' : ''));

test('a finding stays when its control goes, and comes back in its place', () => {
  const [menu, cart] = [findingOf('Menu', 'Open'), findingOf('Cart', 'Basket')];
  const gone = see(see(EMPTY_LIST, [menu, cart]), [], [menu]);
  expect(listed(gone)).toEqual(['Menu (gone)', 'Cart']);
  expect(listed(see(gone, [menu]))).toEqual(['Menu', 'Cart']);
});

test('a re-created control takes its twin’s place: on the same page, or in a header on any', () => {
  const first = findingOf('Menu', 'Open');
  const again = (url: string, context: Context) =>
    see(see(EMPTY_LIST, [first], [], { context }), [findingOf('Menu', 'Open')], [first], { url, context });
  expect(again(HOME, { landmark: 'main' }).controls.map(({ key }) => key)).toEqual([1]);
  expect(listed(again(`${HOME}cart`, { landmark: 'main' }))).toEqual(['Menu (gone)', 'Menu']);
  expect(reviewList(again(`${HOME}cart`, { landmark: 'banner' }), new Map())).toMatchObject([
    { urls: [HOME, `${HOME}cart`] },
  ]);
});

test('elements that are in the page at once are each listed, even if only one shows', () => {
  const [first, second] = [findingOf('More', 'Article'), findingOf('More', 'Article')];
  expect(listed(see(EMPTY_LIST, [first, second]))).toEqual(['More', 'More']);
  expect(listed(see(see(EMPTY_LIST, [first]), [second], [], { hidden: [first] }))).toEqual(['More (gone)', 'More']);
});

test('a toggle is listed once, in the state in which it failed', () => {
  const passing = findingOf('Show', 'Show password');
  const failing = findingOf('Hide', 'Show password', { id: passing.id });
  expect(
    listed([passing, failing, passing, failing, passing].reduce((list, state) => see(list, [state]), EMPTY_LIST)),
  ).toEqual(['Hide (gone)']);
});

test('an element that a list fills with another item is another control', () => {
  const [first, second] = [findingOf('Order 1', 'Open'), findingOf('Order 2', 'Open')];
  expect(listed(see(see(EMPTY_LIST, [first, second]), [findingOf('Order 3', 'Open', { id: first.id })]))).toEqual([
    'Order 1 (gone)',
    'Order 2',
    'Order 3',
  ]);
  const reused = see(see(EMPTY_LIST, [first], [], { context: { item: ['tea'] } }), [first], [], {
    context: { item: ['milk'] },
  });
  expect(listed(reused)).toEqual(['Order 1 (gone)', 'Order 1']);
});

test.each([
  ['passing', (tick: number) => findingOf(`Item ${tick}`, `Item ${tick}`)],
  ['failing', (tick: number) => findingOf(`Item ${tick}`, 'Latest')],
])('a feed of %s controls stops growing', (_, controlAt) => {
  const [menu, oldest] = [findingOf('Menu', 'Open'), controlAt(0.5)];
  let list = see(EMPTY_LIST, [menu, oldest]);
  let previous = menu;
  const sizes = [0, 1].map((round) => {
    for (let tick = 0; tick < 600; tick++) {
      const next = controlAt(1000 + round * 600 + tick);
      list = see(list, [next], [previous]);
      previous = next;
    }
    return list.controls.flatMap(({ states }) => states).length;
  });
  expect(sizes[1]).toBe(sizes[0]);
  expect(listed(list)[0]).toBe('Menu (gone)');
});
