import { describe, expect, test } from 'vitest';
import { clickIn, selectInElements, showDevToolsPanel } from '../../scripts/browser/chromium-ui';
import type { PageSource } from '../../scripts/browser/site';
import { useChromium } from '../support/chromium';
import {
  click,
  eventually,
  exportAs,
  exportedJson,
  named,
  rowsOf,
  scanIn,
  startAudit,
  startRetest,
  statusesOf,
  textOf,
  usePanel,
} from '../support/ui';

// An audit's totals are no better and no worse than what was seen.

const chromium = useChromium();
const start = usePanel(chromium);

async function audit(html: string | PageSource, path?: string) {
  const devTools = await start(html, { isScanned: false, path });
  const { panel } = devTools;
  await startAudit(panel);
  await scanIn(panel);
  const pages = async (): Promise<any[]> => (await exportedJson(chromium, panel)).pages;
  const scanAt = async (url: string) => {
    await chromium.page.goto(url);
    await chromium.extension.send(chromium.page, 'scan');
  };
  return { ...devTools, pages, scanAt, statuses: async () => (await pages()).flatMap(statusesOf) };
}

describe('within a round', () => {
  test('a failure at one width outlasts a pass at another, in EARL too', async () => {
    const { panel, pages } = await audit(
      '<style>@media (width < 600px) { span { display: none } }</style><button aria-label="Save">Save <span>as draft</span></button>',
    );
    const wide = await chromium.page.evaluate('innerWidth');
    await chromium.page.setViewport({ width: 375, height: 700 });
    await scanIn(panel);
    expect(await rowsOf(panel)).toEqual([]);
    expect(await pages()).toMatchObject([
      { conclusion: 'fails', widths: [wide, 375], counts: { fail: 1, pass: 0 }, findings: [{ widths: [wide] }] },
    ]);
    expect((await exportAs(chromium, panel, 'EARL')).text).not.toContain('earl:passed');
  });

  test('a toggle that fails in one state is one failure, and its other state is no fix', async () => {
    const { panel, statuses } = await audit('<button aria-label="Follow">Following</button>');
    await chromium.page.$eval('button', (button) => (button.textContent = 'Follow'));
    await scanIn(panel);
    expect(await statuses()).toEqual(['Following: new']);
    await startRetest(panel);
    await scanIn(panel);
    expect(await statuses()).toEqual(['Following: notSeen']);
  });

  test('a scan of the selected element is recorded, and leaves its page incomplete', async () => {
    const { panel, window, panelId } = await start(
      '<nav><button aria-label="Pay now">Pay</button></nav><button aria-label="Go">Send</button>',
      { isScanned: false },
    );
    await startAudit(panel);
    await selectInElements(window, chromium.page.url(), `document.querySelector('nav')`);
    await showDevToolsPanel(window, panelId);
    await click(panel, 'Scan selected element');
    await eventually(() => textOf(panel, '[role=status]')).toContain('Scan finished');
    expect((await exportedJson(chromium, panel)).pages).toMatchObject([
      { conclusion: 'incomplete', counts: { pass: 1 }, unscanned: [{ reason: 'ONLY_SELECTION' }] },
    ]);
    await scanIn(panel);
    expect((await exportedJson(chromium, panel)).pages).toMatchObject([
      { conclusion: 'fails', counts: { fail: 1, pass: 1 }, unscanned: [] },
    ]);
  });

  test('an exception follows its button when two swap places, and has a note of its own', async () => {
    const buttons = (...ids: string[]) => ids.map((id) => `<button id="${id}" aria-label="Close">X</button>`).join('');
    const { panel, pages } = await audit(buttons('left', 'right'), '/swap/');
    await click(panel, 'Mark as pass');
    await panel.type(named('Note', 'textbox'), 'All');
    await clickIn(panel, '.places summary');
    await clickIn(panel, '.places input');
    await eventually(() => rowsOf(panel)).toEqual(['cantTell X', 'pass X']);
    await click(panel, 'Mark as fail');
    await panel.type(named('Note', 'textbox'), 'Left');
    await chromium.open(buttons('right', 'left'), '/swap/');
    await eventually(() => textOf(panel)).toContain('Not scanned yet');
    await scanIn(panel);
    expect(await rowsOf(panel)).toEqual(['pass X', 'fail X']);
    expect(
      (await pages())[0].findings.map(({ details, outcome, ruling }: any) => [...details.path, outcome, ruling.note]),
    ).toEqual([
      ['#left', 'fail', 'Left'],
      ['#right', 'pass', 'All'],
    ]);
  });
});

describe('pages', () => {
  const byAddress = `<a id="billing" href="#billing">Billing</a> <a id="profile" href="#profile">Profile</a><main></main><script>(onhashchange = () => (document.querySelector('main').innerHTML =
    \`<button aria-label="\${/n=1|billing/.test(location.href) ? 'Go' : 'Send'}">Send</button>\`))()</script>`;
  const conclusionsOf = (pages: any[]) => pages.map(({ conclusion }) => conclusion).toSorted();

  test.each([
    ['?session=1', '?session=2'],
    ['#billing', '#profile'],
  ])('%s and %s are two', async (first, second) => {
    const { panel } = await start(byAddress, { isScanned: false });
    const url = chromium.page.url();
    await startAudit(panel);
    for (const rest of [first, second, first]) {
      await chromium.page.goto(url + rest);
      await chromium.extension.send(chromium.page, 'scan');
    }
    expect(conclusionsOf((await exportedJson(chromium, panel)).pages)).toEqual(['fails', 'nothingFound']);
  });

  test('so are two panels that take turns', async () => {
    const { pages, scanAt } = await audit(`<style>section:not(:target) { display: none }</style>
      <section id="billing"><button aria-label="Go">Send</button></section><section id="profile"><button>Send</button></section>`);
    const url = chromium.page.url();
    for (const fragment of ['#billing', '#profile']) await scanAt(url + fragment);
    expect(conclusionsOf(await pages())).toEqual(['fails', 'nothingFound', 'nothingFound']);
  });

  test('and two that are built when they are chosen', async () => {
    const { pages, scanAt } =
      await audit(`<main></main><script>onhashchange = () => (document.querySelector('main').innerHTML =
      \`<section id="\${location.hash.slice(1)}"><button aria-label="\${location.hash === '#billing' ? 'Go' : 'Send'}">Send</button></section>\`)</script>`);
    const url = chromium.page.url();
    for (const fragment of ['#billing', '#profile']) await scanAt(url + fragment);
    expect(conclusionsOf(await pages())).toEqual(['fails', 'nothingFound', 'nothingFound']);
  });

  test('a jump, tracking parameters and replaceState make no other', async () => {
    const { pages, scanAt } = await audit('<button aria-label="Go">Send</button><h2 id="reviews">Reviews</h2>');
    const url = chromium.page.url();
    for (const rest of ['#reviews', '?utm_source=a&gclid=b']) await scanAt(url + rest);
    await chromium.page.evaluate(`history.replaceState(null, '', '?q=tea')`);
    await chromium.extension.send(chromium.page, 'scan');
    expect(await pages()).toMatchObject([{ url, counts: { fail: 1 } }]);
  });

  test('can be signed off, renamed, merged, scanned afresh and removed', async () => {
    const { panel, pages, scanAt } = await audit('<button aria-label="Pay now">Pay</button>', '/a/');
    await click(panel, 'Audit', 'tab');
    await click(panel, 'Sign off');
    await eventually(() => textOf(panel, '.page-heading')).toContain('Conforms');
    await click(panel, 'Rename page');
    await panel.locator(named('Page name', 'textbox')).fill('Checkout');
    await click(panel, 'Rename');
    await eventually(pages).toMatchObject([{ title: 'Checkout', conclusion: 'conforms' }]);

    await scanAt(
      chromium.site.publish('<button aria-label="Pay now">Pay</button><button aria-label="Go">Send</button>', '/b/'),
    );
    await eventually(() => panel.$$('.page-card')).toHaveLength(2);
    await clickIn(panel, `.page-card:last-child ${named('Merge page')}`);
    await panel.select('dialog select', `${chromium.site.origin}/a/`);
    await click(panel, 'Merge');
    await eventually(pages).toMatchObject([{ title: 'Checkout', conclusion: 'fails', counts: { fail: 1, pass: 1 } }]);

    await chromium.page.$eval('[aria-label=Go]', (button) => button.remove());
    await click(panel, 'Scan afresh');
    await click(panel, 'Forget and scan');
    await eventually(pages).toMatchObject([{ title: 'Checkout', conclusion: 'nothingFound' }]);
    await click(panel, 'Remove page');
    await click(panel, 'Remove');
    await eventually(() => textOf(panel, '.audit')).toContain('No pages yet');
  });
});

describe('a retest', () => {
  const three = (attribute: string) =>
    ['Save', 'Print', 'Share'].map((label) => `<button ${attribute}>${label}</button>`).join('');
  const story = (title: string, control: string) => `<article><h2>${title}</h2>${control}</article>`;
  const rows = (...names: string[]) =>
    `<ul>${names.map((name, row) => `<li>${['Tea', 'Milk'][row]} <button ${name}>Delete</button>`).join('')}</ul>`;

  test.each([
    [
      'three fixed under a new banner',
      three('aria-label="Go"'),
      `<div><h2>Sale</h2><button>Shop</button></div>${three('')}`,
      ['Print: fixed', 'Save: fixed', 'Share: fixed'],
    ],
    [
      'one fixed and wrapped',
      '<button aria-label="Go">Save</button>',
      '<div><span><button aria-label="Save it">Save</button></span></div>',
      ['Save: fixed'],
    ],
    [
      'one fixed and moved',
      '<main><h1>Shop</h1><button aria-label="Go">Save</button></main>',
      '<main><h1>Shop</h1></main><footer><button>Save</button></footer>',
      ['Save: fixed'],
    ],
    [
      'one whose text is changed',
      '<button aria-label="Log in">Sign in</button>',
      '<button>Log in</button>',
      ['Sign in: fixed'],
    ],
    ['a field that gets its label', '<p>Town<br><input></p>', '<p><label>Town<br><input></label></p>', ['Town: fixed']],
    [
      'one row of two fixed',
      rows('aria-label="Bin"', 'aria-label="Bin"'),
      rows('', 'aria-label="Bin"'),
      ['Delete: fixed', 'Delete: stillThere'],
    ],
    [
      'another wrong name',
      '<button aria-label="Open">Menu</button>',
      '<button aria-label="Expand">Menu</button>',
      ['Menu: stillThere'],
    ],
    [
      'another count',
      '<a href="/c" aria-label="Cart">Basket (2)</a>',
      '<a href="/c" aria-label="Cart">Basket (3)</a>',
      ['Basket (3): stillThere'],
    ],
    [
      'another article’s link',
      story('Tea', '<a href="/tea" aria-label="Story">Read more</a>'),
      story('Milk', '<a href="/milk">Read more</a>'),
      ['Read more: notSeen'],
    ],
    [
      'another article’s button',
      '<h2>Tea</h2><button aria-label="Story">Read more</button>',
      '<h2>Milk</h2><button>Read more</button>',
      ['Read more: notSeen'],
    ],
    [
      'a twin that always passed',
      '<button aria-label="Go">Save</button><button>Save</button>',
      '<button>Save</button>',
      ['Save: notSeen'],
    ],
    [
      'another order’s link',
      rows('aria-label="Bin"').replaceAll('button', 'a').replace('<a ', `<a href="/orders/${crypto.randomUUID()}" `),
      `<ul><li>Milk <a href="/orders/${crypto.randomUUID()}">Delete</a></ul>`,
      ['Delete: notSeen'],
    ],
    [
      'rows that share an id',
      rows('id="bin" aria-label="Bin"', 'id="bin"'),
      '<ul><li>Rice <button id="bin">Delete</button><li>Milk <button id="bin">Delete</button></ul>',
      ['Delete: notSeen'],
    ],
    [
      'another banner’s button',
      '<div>Cookies <button aria-label="Reject">Close</button></div>',
      '<div>Sale <button>Close</button></div>',
      ['Close: notSeen'],
    ],
    [
      'one that is only hidden',
      '<p><button aria-label="Reject">Close</button>',
      '<p><button>Close</button><p hidden><button aria-label="Reject">Close</button>',
      ['Close: notSeen'],
    ],
    [
      'a button that has become a link',
      '<button id="send" aria-label="Go">Send</button>',
      '<a id="send" href="/a">Send</a>',
      ['Send: fixed'],
    ],
    ['a new failure', '<p>Text', '<button aria-label="Go">Save</button>', ['Save: new']],
  ])('of %s gives the same twice', async (_, before, after, expected) => {
    const { panel, statuses, scanAt } = await audit(before, '/retest/');
    await startRetest(panel);
    for (let scan = 0; scan < 2; scan++) {
      await scanAt(chromium.site.publish(after, '/retest/'));
      expect(await statuses()).toEqual(expected);
    }
  });

  const steps = (role: string, ...names: string[]) => `<div ${role}></div><script>(show = (step) => {
    document.querySelector('div').ariaLabel = ['Profile', 'Billing'][step];
    document.querySelector('div').innerHTML = '<button ' + ${JSON.stringify(names)}[step] + '>Save</button>';
  })(0)</script>`;
  const menu = (opener: string, name: string) =>
    `<button aria-haspopup="true" aria-expanded="true">${opener}</button><ul role="menu"><li role="menuitem" aria-label="${name}">Delete</ul>`;
  const component = (label: string, name: string) =>
    `<div><template shadowrootmode="open"><button id="inner" aria-label="${name}"><slot></slot></button></template>${label}</div>`;
  const framed = (step: string) => ({
    html: `<iframe src="{{cross}}/${step}"></iframe>`,
    frames: { pay: '<button aria-label="Order">Continue</button>', address: '<button>Continue</button>' },
  });

  test.each([
    ['another menu', menu('Project', 'Destroy'), menu('File', 'Delete file'), 'Delete'],
    ['another instance of a component', component('Delete', 'Erase'), component('Sign in', 'Sign in now'), 'Delete'],
    ['another document in the frame', framed('pay'), framed('address'), 'Continue'],
  ])('that sees %s has not seen the control', async (_, before, after, label) => {
    const { panel, statuses, scanAt } = await audit(before, '/other/');
    await startRetest(panel);
    await scanAt(chromium.site.publish(after, '/other/'));
    expect(await statuses()).toEqual([`${label}: notSeen`]);
  });

  const WRONG = 'aria-label="Submit"';

  test.each([
    ['a wizard’s other step', steps('', '', WRONG), steps('', '', WRONG), 0, ['Save: notSeen']],
    ['a wizard’s later step', steps('', WRONG, ''), steps('', WRONG, ''), 1, ['Save: notSeen']],
    ['another tab', steps('role="tabpanel"', '', WRONG), steps('role="tabpanel"', '', WRONG), 0, ['Save: notSeen']],
    [
      'one of two tabs',
      steps('role="tabpanel"', WRONG, WRONG),
      steps('role="tabpanel"', '', WRONG),
      0,
      ['Save: fixed', 'Save: notSeen'],
    ],
  ])('that sees only %s fixes nothing else', async (_, before, after, step, expected) => {
    const { panel, statuses } = await audit(before, '/steps/');
    await chromium.page.evaluate('show(1)');
    await scanIn(panel);
    await startRetest(panel);
    await chromium.open(after, '/steps/');
    await chromium.page.evaluate(`show(${step})`);
    await chromium.extension.send(chromium.page, 'scan');
    expect(await statuses()).toEqual(expected);
  });

  test('can be overruled where it finds a fix, and the report says who did that', async () => {
    const { panel, statuses } = await audit('<button aria-label="Go">Send</button>');
    await startRetest(panel);
    await chromium.page.$eval('button', (button) => button.removeAttribute('aria-label'));
    await scanIn(panel);
    await click(panel, 'Audit', 'tab');
    await clickIn(panel, '.page-history summary');
    await click(panel, 'Mark as still there');
    await eventually(statuses).toEqual(['Send: stillThere']);
    expect((await exportAs(chromium, panel, 'HTML report')).text).toContain('Marked as still there by a person');
    await click(panel, 'Undo');
    await eventually(statuses).toEqual(['Send: fixed']);
  });

  test('can be undone until it has scanned a page, and gives no ticket for what is fixed', async () => {
    const { panel, pages } = await audit('<button aria-label="Go">Send</button>');
    await startRetest(panel);
    expect(await pages()).toMatchObject([{ conclusion: 'fails', isRetested: false }]);
    await click(panel, 'Undo retest');
    await eventually(pages).toMatchObject([{ isRetested: true }]);
    await startRetest(panel);
    await chromium.page.$eval('button', (button) => button.removeAttribute('aria-label'));
    await scanIn(panel);
    await click(panel, 'Export');
    await click(panel, 'Copy all as tickets');
    await eventually(() => textOf(panel, 'footer')).toMatch(/^Nothing here fails[^]*to copy\. Dismiss ?$/);
  });
});

test('one audit’s note is in no other’s report', async () => {
  const { panel } = await audit('<button aria-label="Go">Send</button>');
  await panel.type(named('Note', 'textbox'), 'Confidential');
  expect((await exportAs(chromium, panel, 'HTML report')).text).toContain('Confidential');
  await startAudit(panel, 'Other client');
  for (const format of ['HTML report', 'JSON'])
    expect((await exportAs(chromium, panel, format)).text).toMatch(/^(?![^]*Confidential)[^]*Send/);
});

test('a verdict sticks to a label that ends in half an emoji', async () => {
  const { panel } = await audit(
    `<button aria-label="Go"></button><script>document.querySelector('button').textContent = 'Party 🎉'.slice(0, -1)</script>`,
  );
  await click(panel, 'Mark as pass');
  await eventually(() => rowsOf(panel)).toEqual(['pass Party \uFFFD']);
  await scanIn(panel);
  expect((await exportedJson(chromium, panel)).counts).toEqual({ fail: 0, cantTell: 0, pass: 1 });
});
