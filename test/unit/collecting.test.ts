import { expect, test } from 'vitest';
import { collect } from '../../src/audit/list/collect';
import { EMPTY_LIST, notePage, type TabList } from '../../src/audit/list/list';
import { reviewList } from '../../src/audit/list/review';
import type { Clues } from '../../src/engine/model/clues';
import type { Finding } from '../../src/engine/model/finding';
import { detailsOf, findingOf } from '../support/findings';

const HOME = 'https://shop.example/';
const menuFinding = findingOf('Menu', 'Open');

function see(
  earlier: TabList,
  findings: Finding[],
  removed: Finding[] = [],
  { url = HOME, clues = {} as Clues, hidden = [] as Finding[] } = {},
) {
  const details = Object.fromEntries(findings.map((finding) => [finding.id, detailsOf(finding, 'button', clues)]));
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
  const again = (url: string, clues: Clues) =>
    see(see(EMPTY_LIST, [first], [], { clues }), [findingOf('Menu', 'Open')], [first], { url, clues });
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
  const reused = see(see(EMPTY_LIST, [first], [], { clues: { item: ['tea'] } }), [first], [], {
    clues: { item: ['milk'] },
  });
  expect(listed(reused)).toEqual(['Order 1 (gone)', 'Order 1']);
});

test('of a feed, the oldest passes go, and no failure', () => {
  const itemAt = (tick: number) => [findingOf(`Item ${tick}`, `Item ${tick}`), findingOf(`Order ${tick}`, 'Latest')];
  let list = see(EMPTY_LIST, itemAt(0));
  for (let tick = 1, previous: Finding[] = []; tick <= 600; tick++)
    list = see(list, (previous = [...previous.slice(-2), ...itemAt(tick)]).slice(-2), previous.slice(0, -2));
  const labels = listed(list);
  expect(['Item', 'Order'].map((start) => labels.filter((label) => label.startsWith(start)).length)).toEqual([
    502, 601,
  ]);
});

test('past 50,000 controls, the list says that it is full', () => {
  const { controls, pages } = see(
    EMPTY_LIST,
    Array.from({ length: 50_001 }, (_, index) => ({ ...menuFinding, id: `0.a.${index}` })),
  );
  expect([controls.length, pages[0]?.unscanned]).toEqual([50_000, [{ url: HOME, reason: 'TOO_MANY_CONTROLS' }]]);
});
