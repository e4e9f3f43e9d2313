// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/preact';
import { afterEach, expect, test, vi } from 'vitest';
import { newAudit } from '../../src/audit/format/stored';
import { EMPTY_LIST } from '../../src/audit/list/list';
import type { Finding } from '../../src/engine/model/finding';
import type { Report } from '../../src/engine/model/report';
import { Panel } from '../../src/extension/devtools/panel';
import { updateFrom, type ListUpdate } from '../../src/extension/messages/list-update';
import { Problem } from '../../src/extension/messages/problem';
import type { Backend, Notice } from '../../src/extension/messages/requests';
import { StoreContext } from '../../src/extension/ui/components/store-context';
import { EMPTY_LIBRARY } from '../../src/extension/ui/state/library';
import { startStore } from '../../src/extension/ui/state/start';
import { catalogueOf, findingOf } from '../support/findings';

afterEach(cleanup);

const reportOf = (findings: Finding[], rest: Partial<Report> = {}): Report => ({
  schemaVersion: 1,
  url: 'https://shop.example/',
  title: 'Shop',
  outcome: 'fail',
  findings,
  unscanned: [],
  ...rest,
});

/** Renders the panel over a backend that answers a scan with `scan`, and presses Scan. */
async function scanWith(scan: () => Report | Promise<Report>, browserLanguage = 'en-GB', library = EMPTY_LIBRARY) {
  vi.stubGlobal('fetch', async (path: string) => Response.json(catalogueOf(path.split('/')[2] as 'en')));
  const listeners: ((notice: Notice) => unknown)[] = [];
  let showList!: (update: ListUpdate) => void;
  const answers: Record<string, () => unknown> = {
    library: () => library,
    async scan() {
      const { url, findings, unscanned, unreadable } = await scan();
      const showings = [{ url, width: 1400, at: '' }];
      const list = {
        ...EMPTY_LIST,
        controls: findings.map((finding, key) => ({
          key,
          states: [{ finding, showings }],
          presence: 'shown' as const,
        })),
        pages: unreadable ? [] : [{ url, title: '', scannedAt: '', width: 1400, unscanned, readUrls: [] }],
        current: { url, width: 1400, documentKey: 'a' },
      };
      showList(updateFrom(undefined, { ...list, unreadable, isWatching: false, canRestore: false, scans: 1 }));
    },
  };
  const backend = {
    send: async (type: string) => answers[type]?.() ?? null,
    onNotice: (listener: (notice: Notice) => unknown) => listeners.push(listener),
    onList: (listener: typeof showList) => (showList = listener),
    catchUp: async () => undefined,
    browserLanguage,
  };
  const store = await startStore(backend as unknown as Backend);
  const { container } = render(
    <StoreContext value={store}>
      <Panel />
    </StoreContext>,
  );
  fireEvent.click(container.querySelector('.primary')!);
  return (notice: Notice) => listeners.forEach((listener) => listener(notice));
}

test.each<[string, Report]>([
  ['Nothing to check on this page', reportOf([])],
  [
    'Nothing to check in what could be read',
    reportOf([], { unscanned: [{ url: 'https://ads.example/', reason: 'NO_ANSWER' }] }),
  ],
  ['All 2 controls pass the rule', reportOf([findingOf('Go', 'Go on'), findingOf('Pay', 'Pay now')])],
  [
    'The one control that could be read passes the rule',
    reportOf([findingOf('Go', 'Go on')], { unscanned: [{ url: '', reason: 'NOT_LOADED' }] }),
  ],
  ['This page cannot be scanned', reportOf([], { unreadable: 'FILE_ACCESS_OFF' })],
])('the state “%s”', async (heading, report) => {
  await scanWith(() => report);
  expect(await screen.findByRole('heading', { name: heading })).toBeTruthy();
});

test('a long scan shows its progress, and can be cancelled', async () => {
  const notify = await scanWith(() => new Promise(() => undefined));
  notify({ type: 'progress', tabId: 1, controls: 1200 });
  await screen.findByText('1,200 controls checked so far.');
  fireEvent.click(await screen.findByRole('button', { name: 'Cancel' }));
  await screen.findByText('Scan cancelled.');
  expect(screen.getByRole('heading', { name: 'Not scanned yet' })).toBeTruthy();
});

test('a scan that the audit is taking in says so, and can no longer be cancelled', async () => {
  const library = { ...EMPTY_LIBRARY, activeAuditId: 'a', audits: [newAudit('a', 'Spring', '')] };
  const notify = await scanWith(() => new Promise(() => undefined), 'en', library);
  await screen.findByRole('button', { name: 'Cancel' });
  notify({ type: 'recording', tabId: 1 });
  await screen.findByText(/Adding the page to the audit/);
  expect(screen.queryByRole('button', { name: 'Cancel' })).toBeNull();
});

test('a scan that breaks off says so', async () => {
  await scanWith(() => Promise.reject(new Problem('INTERRUPTED')));
  await waitFor(() => expect(screen.getByRole('alert').textContent).toContain('was interrupted'));
});

test('a row tells a screen reader each word’s state', async () => {
  await scanWith(() => reportOf([findingOf('Add to my bag', 'Add shirt to bag')]));
  const row = await screen.findByRole('option', { name: /Add/ });
  expect(row.textContent?.replace(/ +/g, ' ')).toContain(
    'LabelAdd to (matched) my (missing) bag (matched) NameAdd (matched) shirt (in between) to bag (matched)',
  );
});

test('a question shows its numbered steps and every field, in the browser’s language', async () => {
  await scanWith(() => reportOf([findingOf('E-Mail', 'Email schreiben')]), 'de-AT');
  const details = await screen.findByRole('region', { name: 'Details' });
  expect(within(details).getAllByRole('listitem')).toHaveLength(4);
  for (const part of [
    'Vorschlag: erfüllt.',
    'Erfüllt, wenn',
    'Nicht erfüllt, wenn',
    'cantTell',
    'HYPHENATION_DIFFERS',
    'self',
    'aria-label',
    'email schreiben',
    'e mail',
  ]) {
    expect(details.textContent).toContain(part);
  }
});

test('of a long list only a screenful exists, and End reaches the last', async () => {
  await scanWith(() => reportOf(Array.from({ length: 5000 }, (_, index) => findingOf(`Item ${index}`, 'Open'))));
  const list = await screen.findByRole('listbox');
  expect(list.children.length).toBeLessThan(60);
  fireEvent.keyDown(list, { key: 'End' });
  await waitFor(() => expect(within(list).getByRole('option', { selected: true }).textContent).toContain('Item 4999'));
});
