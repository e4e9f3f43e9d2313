import { parse as parseCsv } from 'csv-parse/sync';
import { Window } from 'happy-dom';
import jsonld from 'jsonld';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { allReviewed, componentsOf } from '../../src/audit/review';
import { parseBackup } from '../../src/extension/storage/backup-file';
import { toCsv } from '../../src/report/csv';
import { toEarl } from '../../src/report/earl';
import { toHtml } from '../../src/report/html';
import { toJson } from '../../src/report/json';
import { toTickets } from '../../src/report/ticket';
import { documentOf, ORIGIN, pageOf, verdictOn } from '../support/export-document';
import { findingOf } from '../support/findings';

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
  pageOf('/cart', [menu, cart, [findingOf('Help', 'Support'), 'fixed']], {
    advisories: pageOf('', [advisory]).findings,
  }),
];
const VERDICTS = [verdictOn(close, { decision: 'pass', note: 'A close icon.\nAgreed with the client.' })];
const audit = documentOf(PAGES, VERDICTS);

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
      'On one page, only controls named by',
    ]) {
      expect(report.body.textContent).toContain(part);
    }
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
      'Findings|Help|Fixed|The rule',
      'Findings|Voucher|Needs review|Nobody yet',
    ]);
    expect(rows[1]?.Note).toBe(VERDICTS[0]?.note);
  });

  test('is marked as UTF-8, and split as Excel expects in each language', () => {
    expect(toCsv(documentOf(PAGES, [], 'ja'))).toMatch(/^\uFEFF"区分","ページ",.*\r\n/);
    expect(rowsOf(toCsv(documentOf(PAGES, [], 'de')), ';')[0]?.['Zugänglicher Name']).toBe('Open navigation');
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

  test('keeps page text in code', () => {
    const nodes = nodesOf(fromMarkdown(ticketOf(documentOf([pageOf('/', [hostileFinding])]))));
    expect(nodes.filter(({ type }) => type === 'html' || type === 'image')).toEqual([]);
    expect(nodes.filter(({ type }) => type === 'link')).toHaveLength(1);
    expect(nodes.filter(({ type, value }) => type === 'text' && /evil|@team|alert/.test(value))).toEqual([]);
    expect(nodes.some(({ type, value }) => type === 'inlineCode' && value === HOSTILE)).toBe(true);
  });
});

test('the JSON export reads back as what was stored', () => {
  expect(parseBackup(toJson(audit))).toEqual({
    format: 'label-in-name',
    version: 2,
    audit: audit.audit,
    pages: PAGES,
    verdicts: VERDICTS,
    screenshots: [],
  });
});

test('a page’s own replacement character is not taken for a damaged file', () => {
  const pages = [pageOf('/', [findingOf('Caf\uFFFD', 'Open')])];
  expect(parseBackup(toJson(documentOf(pages))).pages).toEqual(pages);
});
