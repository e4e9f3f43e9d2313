import { expect, test } from 'vitest';
import { openPanel, pressShortcut } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import {
  badgeOf,
  click,
  clickRow,
  eventually,
  exportAs,
  exportedJson,
  pause,
  rowsOf,
  scanIn,
  startAudit,
  startWatch,
  stopWorker,
  storedRecords,
  textOf,
  usePanel,
} from '../support/ui';

// The list belongs to the tab. It has each control once, under each page that showed it.

const chromium = useChromium();
const start = usePanel(chromium);

const failing = (label: string) => `<button aria-label="Go">${label}</button>`;

/** An app with a header link, and two controls on each route. */
const app = (
  delayMs: number,
  redrawsHeader = false,
) => `<header><a href="/" aria-label="Start">Home</a></header><main></main><script>
  const render = (name) => {
    if (${redrawsHeader}) document.querySelector('header').innerHTML += '';
    document.querySelector('main').innerHTML = \`${failing('Add ${name}')}${failing('Edit ${name}')}<input aria-label="Search">\`;
  };
  go = (name) => (history.pushState(null, '', name), setTimeout(render, ${delayMs}, name));
  oninput = ({ target }) => history.replaceState(null, '', '?q=' + target.value);
  render('orders');
</script>`;

const labelsByPage = ({ pages }: any) =>
  Object.fromEntries(
    pages.map((page: any) => [
      page.url.split('/').at(-1),
      page.findings.map(({ finding }: any) => finding.visibleLabel).join(),
    ]),
  );

test.each([
  [0, false, false],
  [0, true, true],
  [600, false, true],
  [2000, false, false],
])(
  'a router that takes %i ms (header redrawn: %s, audit: %s) leaves each control under its own page',
  async (delayMs, redrawsHeader, hasAudit) => {
    const { panel } = await start(app(delayMs, redrawsHeader), { isScanned: false });
    if (hasAudit) await startAudit(panel).then(() => click(panel, 'Findings', 'tab'));
    await startWatch(panel);
    for (const name of ['stock', 'users', 'search']) {
      await chromium.page.evaluate(`go('${name}')`);
      await eventually(() => rowsOf(panel)).toContain(`fail Edit ${name}`);
    }
    await chromium.page.type('input', 'linen', { delay: 180 });
    expect(await rowsOf(panel)).toHaveLength(9);
    expect([await textOf(panel, '[role=status]'), await badgeOf(chromium)]).toEqual([
      'Watching. 9 failed, 0 to review, 0 passed.',
      '9',
    ]);
    const sorted = (labels: Record<string, string>) =>
      Object.entries(labels)
        .map(([page, list]) => `${page}: ${list.split(',').toSorted()}`)
        .toSorted();
    expect(sorted(labelsByPage(await exportedJson(chromium, panel)))).toEqual([
      ': Add orders,Edit orders,Home',
      'search: Add search,Edit search,Home',
      'stock: Add stock,Edit stock,Home',
      'users: Add users,Edit users,Home',
    ]);
  },
);

test.each([
  [
    'are built when they open',
    (title: string) =>
      `document.querySelector('dialog')?.remove(); document.body.insertAdjacentHTML('beforeend', '<dialog open><h2>${title}</h2><button aria-label="Dismiss">Cancel</button></dialog>')`,
  ],
  [
    'share one element',
    (title: string) =>
      `document.querySelector('dialog').open = true; document.querySelector('h2').textContent = '${title}'`,
  ],
])('two dialogs that %s are two places, however often they open', async (_, open) => {
  const { panel } = await start('<dialog><h2></h2><button aria-label="Dismiss">Cancel</button></dialog>', {
    isScanned: false,
  });
  await startAudit(panel);
  await click(panel, 'Findings', 'tab');
  await startWatch(panel);
  for (const [title, rows] of [
    ['Delete order', ['fail Cancel']],
    ['Leave page', ['fail Cancel [Gone]', 'fail Cancel']],
    ['Delete order', ['fail Cancel', 'fail Cancel [Gone]']],
  ] as const) {
    await chromium.page.evaluate(open(title));
    await eventually(() => rowsOf(panel)).toEqual(rows);
  }
  expect((await exportAs(chromium, panel, 'HTML report')).text).toMatch(
    /Found in 2 places[^]*dialog “Delete order”[^]*dialog “Leave page”/,
  );
});

test('a dialog whose title comes late, and goes as it fades out, is one place', async () => {
  const { panel } = await start('<dialog><h2>Edit</h2><button aria-label="Submit">Save</button></dialog>', {
    isScanned: false,
  });
  await startWatch(panel);
  await chromium.page.$eval('dialog', (dialog) => dialog.show());
  await eventually(() => rowsOf(panel)).toEqual(['fail Save']);
  await chromium.page.$eval('h2', (title) => (title.textContent = 'Edit order'));
  await eventually(() => textOf(panel, '.details')).toContain('“Edit order”');
  await chromium.page.$eval('dialog', (dialog) => {
    dialog.firstChild!.textContent = 'Edit undefined';
    setTimeout(() => dialog.close(), 400);
  });
  await eventually(() => rowsOf(panel)).toEqual(['fail Save [Gone]']);
  expect(await textOf(panel, '.details')).toContain('“Edit order”');
});

test('what a watch collected outlasts the watch, a link, the panel and the worker, and leaves no badge on a clean page', async () => {
  const { panel, window } = await start(failing('Send'), { isScanned: false });
  await startWatch(panel);
  await chromium.page.$eval('button', (button) => button.remove());
  await eventually(() => rowsOf(panel)).toEqual(['fail Send [Gone]']);
  await click(panel, 'Watch');
  await eventually(() => textOf(panel, '[role=status]')).toContain('Stopped watching. 1 failed');
  await chromium.open('<p>Clean');
  await eventually(() => textOf(panel)).toContain('collected on other pages');
  await startWatch(panel);
  expect(await rowsOf(panel)).toEqual(['fail Send [Gone]']);
  await eventually(() => badgeOf(chromium)).toBe('1');
  await window.close();
  await eventually(() => badgeOf(chromium)).toBe('');
  await pause(300);
  await stopWorker(chromium);
  const again = await openPanel(chromium.page, chromium.extension);
  await eventually(() => rowsOf(again.panel)).toEqual(['fail Send [Gone]']);
  expect(await storedRecords(chromium)).toEqual({});
});

test('what the shortcut found keeps its selector and fix once its menu has closed; a scan over it and Clear can be undone', async () => {
  await chromium.open(
    `<div role="menu"><button role="menuitem" id="out" aria-label="End">Sign out</button></div>${failing('Send')}`,
  );
  await pressShortcut(chromium.page, chromium.extension);
  await eventually(() => badgeOf(chromium)).toBe('2');
  await chromium.page.$eval('div', (menu) => menu.remove());
  const { panel } = await openPanel(chromium.page, chromium.extension);
  await clickRow(panel, 'Sign out');
  await eventually(() => textOf(panel, '.details')).toMatch(/no longer on the page[^]*Change to[^]*#out[^]*in a menu/);
  await scanIn(panel);
  expect(await rowsOf(panel)).toEqual(['fail Send']);
  await click(panel, 'Undo');
  await eventually(() => rowsOf(panel)).toEqual(['fail Sign out [Gone]', 'fail Send']);
  await click(panel, 'Clear');
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  expect(await badgeOf(chromium)).toBe('');
  await click(panel, 'Undo');
  await eventually(() => rowsOf(panel)).toHaveLength(2);
});

test.each([
  [
    'shows only text',
    `document.querySelector('main').innerHTML = '<p>About us'; document.title = 'About'`,
    { title: 'About', conclusion: 'fails' },
  ],
  ['has shown nothing yet', '', { conclusion: 'incomplete' }],
])('a route that %s is not called clean while a failure is on screen', async (_, render, expected) => {
  const { panel } = await start(
    `<header><a href="/" aria-label="Home page">Home</a></header><div>Sale ${failing('Dismiss')}</div><main><p>Shop</main>`,
    { isScanned: false },
  );
  await startAudit(panel);
  await startWatch(panel);
  await chromium.page.evaluate(`history.pushState(null, '', 'about'); ${render}`);
  await pause(1100);
  await click(panel, 'Watch');
  expect((await exportedJson(chromium, panel)).pages).toMatchObject([{ conclusion: 'fails' }, expected]);
});

test('a watch notes the width that the window keeps', async () => {
  const { panel } = await start(
    `<style>@media (width > 600px) { nav { display: none } }</style><nav>${failing('Menu')}</nav>${failing('Send')}`,
    { isScanned: false },
  );
  const wide = await chromium.page.evaluate('innerWidth');
  await startWatch(panel);
  for (const width of [500, 450, 375]) await chromium.page.setViewport({ width, height: 700 });
  await eventually(() => rowsOf(panel)).toEqual(['fail Send', 'fail Menu']);
  expect((await exportedJson(chromium, panel)).pages[0].findings.map(({ widths }: any) => widths)).toEqual([
    [wide, 375],
    [375],
  ]);
});
