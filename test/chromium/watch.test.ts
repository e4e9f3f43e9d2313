import { expect, test } from 'vitest';
import type { PageSource } from '../../scripts/browser/site';
import { useChromium } from '../support/chromium';
import { badgeOf, click, clickRow, eventually, pause, rowsOf, stopWorker, textOf, usePanel } from '../support/ui';

const chromium = useChromium();
const start = usePanel(chromium);

const FIRST = '<button aria-label="Go">First</button>';

async function watch(source: string | PageSource) {
  const devTools = await start(typeof source === 'string' ? FIRST + source : { ...source, html: FIRST + source.html }, {
    isScanned: false,
  });
  await click(devTools.panel, 'Watch');
  await eventually(() => devTools.panel.$('[aria-pressed=true]')).not.toBeNull();
  await eventually(() => rowsOf(devTools.panel)).toContain('fail First');
  return devTools;
}

const append = (html: string) =>
  chromium.page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), html);

test.each([
  ['display', '.menu a{display:none} .menu:hover a{display:inline}'],
  ['clipping', '.menu div{height:0;overflow:hidden} #open:hover+div{height:auto}'],
  ['opacity', '.menu a{opacity:0;transition:opacity .1s} .menu:hover a{opacity:1}'],
])('a CSS-only menu hidden by %s is caught, and stays as gone', async (_, css) => {
  const { panel } = await watch(
    `<style>${css}</style><nav class="menu"><span id="open">Account</span><div><a href="#out" aria-label="End session">Sign out</a></div></nav>`,
  );
  expect(await rowsOf(panel)).toEqual(['fail First']);
  await chromium.page.hover('#open');
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Sign out']);
  await chromium.page.mouse.move(600, 600);
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Sign out [Gone]']);
  await clickRow(panel, 'Sign out');
  await eventually(() => textOf(panel, '.details')).toContain('<a href="#out" aria-label="End session">Sign out</a>');
  await eventually(() => badgeOf(chromium)).toBe('2');
});

test('a dialog that is open for half a second is caught', async () => {
  const { panel } = await watch('<dialog><button aria-label="Dismiss">Got it</button></dialog>');
  await chromium.page.$eval('dialog', (dialog) => (dialog.showModal(), setTimeout(() => dialog.remove(), 500)));
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Got it [Gone]']);
});

test('changes to a label or to what names it are followed', async () => {
  const { panel } = await watch(
    '<p id="name">Show password</p><button id="toggle" aria-labelledby="name">Show</button>',
  );
  await chromium.page.$eval('#toggle', (button) => (button.firstChild!.nodeValue = 'Hide'));
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Hide']);
  await chromium.page.$eval('#name', (name) => (name.textContent = 'Hide password'));
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Hide [Gone]']);
});

test('new frames and shadow roots are watched too', async () => {
  const { panel } = await watch({
    html: '<late-widget></late-widget><iframe id="f" hidden src="{{cross}}/a"></iframe>',
    frames: { a: '<button aria-label="Go">Framed</button>', b: '<button aria-label="Go">Added</button>' },
  });
  await chromium.page.evaluate(`customElements.define('late-widget', class extends HTMLElement {
    constructor() { super(); (window.root = this.attachShadow({ mode: 'closed' })).innerHTML = '<button aria-label="Go">Upgraded</button>'; } })`);
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Upgraded']);
  await chromium.page.evaluate(`root.innerHTML += '<button aria-label="Go">Inner</button>'`);
  await eventually(() => rowsOf(panel)).toEqual(['fail First', 'fail Upgraded', 'fail Inner']);
  await chromium.page.evaluate('f.hidden = false');
  await eventually(() => rowsOf(panel)).toContain('fail Framed');
  await append(`<iframe src="${chromium.page.url()}b"></iframe>`);
  await eventually(() => rowsOf(panel)).toContain('fail Added');
  await chromium.page.evaluate('f.remove()');
  await eventually(async () => (await rowsOf(panel)).slice(3)).toEqual(['fail Framed [Gone]', 'fail Added']);
});

test('it says what it has to leave out', async () => {
  const { panel } = await watch('');
  await append(`<button aria-label="${'long '.repeat(20_001)}">Send</button>`);
  await eventually(() => textOf(panel)).toContain('longer than 100,000 characters');
});

test('it goes on through routes, further pages and a stopped worker', async () => {
  const { panel } = await watch('');
  await chromium.page.evaluate(() => {
    history.pushState(null, '', '/route');
    document.body.innerHTML = '<button aria-label="Go">Routed</button>';
  });
  await eventually(() => rowsOf(panel)).toEqual(['fail First [Gone]', 'fail Routed']);
  await stopWorker(chromium);
  await append('<button aria-label="Go">Awake</button>');
  await eventually(() => rowsOf(panel)).toContain('fail Awake');
  await chromium.open('<button aria-label="Go">Further</button>');
  await eventually(() => rowsOf(panel)).toEqual([
    'fail First [Gone]',
    'fail Routed [Gone]',
    'fail Awake [Gone]',
    'fail Further',
  ]);
});

test.each(['being switched off', 'the panel closing'])(
  'it ignores the overlay and an idle page, and ends on %s',
  async (ending) => {
    const { panel, window } = await watch({
      html: '<iframe src="{{same}}/a"></iframe>',
      frames: { a: '<iframe src="{{same}}/b"></iframe>', b: '' },
    });
    await append('<button aria-label="Go">Second</button>');
    await eventually(() => rowsOf(panel)).toHaveLength(2);
    const timersDuring = async (action: () => Promise<unknown>) => {
      await pause(1000);
      await chromium.page.tracing.start({ categories: ['devtools.timeline'] });
      await action();
      await pause(600);
      const { traceEvents } = JSON.parse(new TextDecoder().decode(await chromium.page.tracing.stop()));
      const frames = chromium.page.frames().map(({ _id: id }: any) => id);
      return traceEvents.filter(({ name, args }: any) => name === 'TimerFire' && frames.includes(args.data.frame))
        .length;
    };
    const { id } = (await chromium.extension.send(chromium.page, 'scan')).findings[0]!;
    const highlight = () => chromium.extension.send(chromium.page, 'highlight', { id });
    expect(await timersDuring(highlight)).toBe(0);
    expect(await timersDuring(() => append('<p>Text'))).toBeGreaterThan(0);

    await (ending === 'the panel closing' ? window.close() : click(panel, 'Watch'));
    expect(await timersDuring(() => append('<button aria-label="Go">Third</button>'))).toBe(0);
    expect(await chromium.page.evaluate('String(Element.prototype.attachShadow)')).toContain('attachShadow');
  },
);
