import { parse as parseCsv } from 'csv-parse/sync';
import { Window } from 'happy-dom';
import jsonld from 'jsonld';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { componentsOf } from '../../src/audit/components';
import { addScan } from '../../src/audit/record';
import { allReviewed } from '../../src/audit/review';
import { parseBackup } from '../../src/extension/storage/backup-file';
import { toCsv } from '../../src/report/csv';
import { toEarl } from '../../src/report/earl';
import { toHtml } from '../../src/report/html';
import { toJson } from '../../src/report/json';
import { toTickets } from '../../src/report/ticket';
import { documentOf, ORIGIN, pageOf, scanOf, timeOn, verdictOn } from '../support/export-document';
import { detailsOf, findingOf } from '../support/findings';

const menu = findingOf('Menu', 'Open navigation');
const close = findingOf('X', 'Close');
const cart = findingOf('カートに追加', '購入手続きへ進む', { lang: 'ja' });
const advisory = findingOf('Voucher', '', {
  kind: 'NEARBY_TEXT_NOT_IN_NAME',
  reasonCode: 'NEARBY_TEXT_NOT_IN_NAME',
  outcome: 'cantTell',
});
const PAGES = [
  pageOf('/', [menu, close, findingOf('Pay', 'Pay now')], {
    unscanned: [{ url: 'https://ads.example/', reason: 'NO_ANSWER' }],
  }),
  pageOf('/cart', [menu, cart, advisory]),
];
const VERDICTS = [verdictOn(close, { decision: 'pass', note: 'A close icon.\nAgreed with the client.' })];
const audit = documentOf(PAGES, VERDICTS);

const [help, terms] = [findingOf('Help', 'Support'), findingOf('Terms', 'Legal')];
const retested = documentOf([
  addScan(
    pageOf('/', [menu, help, terms]),
    scanOf('/', [menu, findingOf('Help', 'Help desk'), cart], { scannedAt: timeOn(9) }),
    1,
  ),
  pageOf('/about', []),
]);

const HOSTILE = '=1+1 </style><img src=x onerror=alert(1)> ``` [a](//evil.example) @team "q", #1';
const hostileFinding = findingOf(HOSTILE, '<script>alert(2)</script>');
const hostile = documentOf(
  [pageOf('/', [hostileFinding], { title: `@${HOSTILE}` })],
  [verdictOn(hostileFinding, { note: `+${HOSTILE}` })],
);

describe('HTML report', () => {
  const parsed = (html: string) => new new Window().DOMParser().parseFromString(html, 'text/html');

  test('groups findings, and says who decided and what was not tested', () => {
    const report = parsed(toHtml(audit));
    const headings = [...report.querySelectorAll('h3')].map(({ textContent }) => textContent);
    expect(headings).toEqual(['1. Menu Fail', '2. カートに追加 Fail', '3. Voucher Needs review', '4. X Pass']);
    const [first, , , decided] = [...report.querySelectorAll('article')].map(({ textContent }) => textContent);
    for (const part of ['Found in 2 places', 'The rule', '<button aria-label="Menu: Open navigation">'])
      expect(first).toContain(part);
    for (const part of ['A person', 'Needs review', 'Agreed with the client.']) expect(decided).toContain(part);
    for (const part of [
      '3 failed, 1 to review, 2 passed.',
      '6 controls on 2 pages',
      'Label in Name 1.2.3',
      'https://ads.example/',
      'Audit team',
      'Chromium 156',
      '1400 px',
    ]) {
      expect(report.body.textContent).toContain(part);
    }
  });

  test('states each page’s conclusion, and what a retest found', () => {
    const text = parsed(toHtml(retested)).body.textContent;
    for (const part of [
      '2 failed, 1 to review, 0 passed.',
      '1 new, 1 still there, 1 fixed, 1 not seen.',
      'has reached 1 of 2 pages',
      'Nothing found Not retested',
    ])
      expect(text).toContain(part);
    expect(text).toMatch(/Terms Needs review.*did not see the control[^]*Fixed.*“Help”, named “Support”/);
  });

  test('keeps page text as text', () => {
    const report = parsed(toHtml(hostile));
    expect(report.querySelectorAll('script, img')).toHaveLength(0);
    expect(report.querySelector('h3')?.textContent).toContain(HOSTILE);
  });
});

describe('CSV', () => {
  const rowsOf = (csv: string, delimiter = ','): Record<string, string>[] =>
    parseCsv(csv, { bom: true, columns: true, delimiter });

  test('has a row for each finding, advisory and unscanned frame', () => {
    const rows = rowsOf(toCsv(audit));
    expect(rows.map((row) => [row.Section, row['Visible label'], row.Outcome, row['Decided by']].join('|'))).toEqual([
      'Findings|Menu|Fail|The rule',
      'Findings|X|Pass|A person',
      'Findings|Pay|Pass|The rule',
      'Not tested|||',
      'Findings|Menu|Fail|The rule',
      'Findings|カートに追加|Fail|The rule',
      'Findings|Voucher|Needs review|Nobody yet',
    ]);
    expect(rows[1]?.Note).toBe(VERDICTS[0]?.note);
  });

  test.each(['en', 'de', 'es', 'fr', 'ja'] as const)('is marked as UTF-8, and split by commas in %s too', (locale) => {
    const csv = toCsv(documentOf(PAGES, [], locale));
    expect(csv).toMatch(/^\uFEFF"[^"]+","/);
    expect(Object.values(rowsOf(csv)[0]!)).toContain('Open navigation');
  });

  test('gives each status and conclusion, and a row to a page without controls', () => {
    expect(
      rowsOf(toCsv(retested)).map((row) => [row['Visible label'], row.Outcome, row.Retest, row.Conclusion].join('|')),
    ).toEqual([
      'Menu|Fail|Still there|Fails',
      'Help|Fixed|Fixed|Fails',
      'Terms|Needs review|Not seen|Fails',
      'カートに追加|Fail|New|Fails',
      '||Not retested|Nothing found',
    ]);
  });

  test('no cell is a formula', () => {
    const [row = {}] = rowsOf(toCsv(hostile));
    expect(Object.values(row).filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
    expect(row['Visible label']).toBe(`'${HOSTILE}`);
  });
});

describe('EARL', () => {
  const EARL = 'http://www.w3.org/ns/earl#';
  const expand = (document: typeof audit): Promise<any[]> =>
    jsonld.expand(JSON.parse(toEarl(document)), {
      safe: true,
      documentLoader: () => Promise.reject(new Error('It must need no network.')),
    });

  test('a JSON-LD processor expands it to assertions on the criterion', async () => {
    const assertions = await expand(audit);
    for (const assertion of assertions) {
      expect(assertion['@type']).toEqual([`${EARL}Assertion`]);
      expect(assertion[`${EARL}test`][0]['http://purl.org/dc/terms/isPartOf']).toEqual([
        { '@id': 'http://www.w3.org/TR/WCAG21/#label-in-name' },
      ]);
    }
    const resultOf = (assertion: any) => assertion[`${EARL}result`][0];
    const said = assertions.map((assertion) =>
      `${assertion[`${EARL}mode`][0]['@id']} ${resultOf(assertion)[`${EARL}outcome`][0]['@id']}`.replaceAll(EARL, ''),
    );
    expect(said.slice(0, 5)).toEqual([
      'automatic failed',
      'manual passed',
      'automatic passed',
      'semiAuto failed',
      'automatic untested',
    ]);
    expect(resultOf(assertions[1])['http://purl.org/dc/terms/description'][0]['@value']).toMatch(
      /Outcome: Pass\nDecided by: A person[^]*A close icon/,
    );
  });

  test('framed as the WCAG-EM Report Tool frames it, each assertion has its page, criterion, test and author', async () => {
    const context = {
      id: '@id',
      type: '@type',
      earl: EARL,
      WCAG21: 'http://www.w3.org/TR/WCAG21/#',
      name: 'http://schema.org/name',
      source: { '@id': 'http://purl.org/dc/terms/source', '@type': '@id' },
      ...Object.fromEntries(
        ['title', 'description', 'isPartOf'].map((term) => [term, `http://purl.org/dc/terms/${term}`]),
      ),
      ...Object.fromEntries(
        ['Assertion', 'assertedBy', 'result', 'subject', 'test', 'outcome'].map((term) => [term, EARL + term]),
      ),
    };
    const framed: any = await jsonld.frame(JSON.parse(toEarl(retested)), { '@context': context, '@type': 'Assertion' });
    const said = framed['@graph'].map(({ subject, test: tested, result, assertedBy }: any) => {
      expect([tested.isPartOf.id, assertedBy.name]).toEqual([
        'WCAG21:label-in-name',
        'Audit team (Label in Name 1.2.3)',
      ]);
      expect(URL.canParse(tested.id) && typeof tested.title).toBe('string');
      return `${subject.id} ${result.outcome.id} ${/^(Visible label|Conclusion): (.*)/m.exec(result.description)?.[2] ?? ''}`;
    });
    expect(said.toSorted()).toEqual([
      `${ORIGIN}/ earl:cantTell Terms`,
      `${ORIGIN}/ earl:failed Fails`,
      `${ORIGIN}/ earl:failed Menu`,
      `${ORIGIN}/ earl:failed カートに追加`,
      `${ORIGIN}/ earl:passed Help`,
      `${ORIGIN}/ earl:untested `,
      `${ORIGIN}/about earl:inapplicable Nothing found`,
      `${ORIGIN}/about earl:untested `,
    ]);
  });

  test('even an empty page gives more than one assertion', async () => {
    expect((await expand(documentOf([pageOf('/', [])]))).length).toBeGreaterThan(1);
  });
});

describe('ticket', () => {
  const ticketOf = (document: typeof audit) =>
    toTickets(document.t, componentsOf(allReviewed(document.pages)).slice(0, 1));
  const nodesOf = (node: any): any[] => [node, ...(node.children ?? []).flatMap(nodesOf)];

  test('has all that a developer needs', () => {
    const parts = [
      '## `Menu` cannot',
      'WCAG 2.5.3',
      '**Impact**',
      `\`${ORIGIN}/cart\``,
      '`Open navigation`',
      '`#send`',
      '**Count**: 2',
      '>Menu</button>',
      '"Menu: Open navigation"',
    ];
    for (const part of parts) expect(ticketOf(audit)).toContain(part);
  });

  test('is one for a component, with each place’s own selector and words', () => {
    const rows = [1, 2, 3].map((row) => {
      const finding = findingOf('View details', `Open order ${row}`);
      return { finding, details: detailsOf(finding, `tr:nth-child(${row}) > button`) };
    });
    const { t, pages } = documentOf([pageOf('/', [...rows, menu])]);
    const tickets = toTickets(t, componentsOf(allReviewed(pages))).split('\n***\n');
    expect(tickets).toHaveLength(2);
    for (const row of [1, 2, 3])
      expect(tickets[0]).toMatch(new RegExp(`tr:nth-child\\(${row}\\) > button.*Open order ${row}`));
  });

  test('says which place a note is on, and keeps a row that a filter has left alone', () => {
    const row = (title: string, selector: string, item?: string[]) => {
      const finding = findingOf('Add to basket', `Add ${title} to basket`, { id: `0.a.${title}` });
      return { finding, details: detailsOf(finding, selector, { item }) };
    };
    const [tea, kale] = [
      row('tea', 'div:nth-child(1) > button', ['tea']),
      row('kale', 'div:nth-child(2) > button', ['kale']),
    ];
    const page = addScan(pageOf('/', [tea, kale]), scanOf('/', [row('kale', 'div.card > button')]), 0);
    const ticket = ticketOf(documentOf([page], [verdictOn(tea.finding, { note: 'Urgent' })]));
    expect(ticket).toMatch(/Found in 2 places[^]*### Note\n\n`div:nth-child\(1\) > button`\n\nUrgent/);
  });

  test('keeps the paragraphs and lines of a note', () => {
    const ticket = ticketOf(documentOf(PAGES, [verdictOn(menu, { note: 'First\n\n\nSecond\n Third\n' })]));
    expect(ticket).toMatch(/\nFirst\n\nSecond\\\nThird\n$/);
  });

  test('keeps page text in code', () => {
    const nodes = nodesOf(fromMarkdown(ticketOf(documentOf([pageOf('/', [hostileFinding])]))));
    expect(nodes.filter(({ type }) => type === 'html' || type === 'image')).toEqual([]);
    expect(nodes.filter(({ type }) => type === 'link')).toHaveLength(1);
    expect(nodes.filter(({ type, value }) => type === 'text' && /evil|@team|alert/.test(value))).toEqual([]);
    expect(nodes.some(({ type, value }) => type === 'inlineCode' && value === HOSTILE)).toBe(true);
  });
});

test.each([audit, retested])('the JSON export reads back as what was stored', (document) => {
  const { audit: facts, pages, verdicts } = document;
  expect(parseBackup(toJson(document).join('')).audits).toEqual([
    { audit: facts, pages: pages.map(({ stored }) => stored), verdicts, screenshots: [] },
  ]);
});

test('the JSON export has the same conclusions, counts and statuses as the other formats', () => {
  const { pages, counts, statuses } = JSON.parse(toJson(retested).join(''));
  expect(pages.map(({ conclusion }: any) => conclusion)).toEqual(['fails', 'nothingFound']);
  expect([counts, statuses]).toEqual([
    { fail: 2, cantTell: 1, pass: 0 },
    { new: 1, stillThere: 1, fixed: 1, notSeen: 1 },
  ]);
  expect(pages[0].findings.map(({ outcome, status }: any) => `${outcome} ${status}`)).toEqual([
    'fail stillThere',
    'pass fixed',
    'cantTell notSeen',
    'fail new',
  ]);
});
