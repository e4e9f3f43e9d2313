import { describe, expect, test } from 'vitest';
import type { Report } from '../../src/engine/model/report';
import { useChromium } from '../support/chromium';
import { eventually, overlayOf, stopWorker } from '../support/ui';

const chromium = useChromium();

const FAILING = '<button aria-label="Go">Send</button>';
const many = (count: number) =>
  `<script>document.body.insertAdjacentHTML('beforeend', '<p>${FAILING}</p>'.repeat(${count}))</script>`;
const summaryOf = ({ findings, unscanned }: Report) => [
  ...findings.map(({ outcome, visibleLabel }) => `${outcome} ${visibleLabel}`),
  ...unscanned.map(({ reason }) => reason),
];
const scan = () => chromium.extension.send(chromium.page, 'scan');

/** Everything beyond the scan that touches the page. */
async function expectToolsToWork({ findings }: Report) {
  const { extension, page } = chromium;
  const id = findings[0]!.id;
  const { path } = (await extension.send(page, 'describe', { findings }))[id]!;
  expect(
    await page.evaluate((selector) => Document.prototype.querySelectorAll.call(document, selector).length, path[0]!),
  ).toBe(1);
  expect((await extension.send(page, 'advise')).unscanned).toEqual([]);
  expect(await extension.send(page, 'highlight', { id })).toBe(true);
}

test('a scan leaves DOM, focus and scroll position as they were, and the page hears nothing of it', async () => {
  await chromium.open({
    html: `<input autofocus><div style="height:3000px"></div>${FAILING}<my-element aria-label="A">B</my-element><iframe src="{{cross}}/a"></iframe>
      <script>heard = []; addEventListener('message', () => heard.push('message'));
      new MutationObserver(() => heard.push('mutation')).observe(document, { subtree: true, childList: true, attributes: true })</script>`,
    frames: { a: FAILING },
  });
  const state = () =>
    chromium.page.evaluate('[document.activeElement.localName, scrollY, String(getSelection()), heard]');
  await eventually(state).toContain('input');
  await chromium.page.evaluate('scrollTo(0, 500)');
  const before = await state();
  expect((await scan()).findings).toHaveLength(2);
  expect(await state()).toEqual(before);
});

test('findings are in page order through slots and frames', async () => {
  const button = (label: string) => `<button aria-label="Go">${label}</button>`;
  const report = await chromium.scan({
    html: `${button('One')}<div><template shadowrootmode="closed">${button('Two')}<slot></slot><iframe src="{{cross}}/a"></iframe>${button('Seven')}</template>${button('Three')}</div>${button('Eight')}`,
    frames: { a: `${button('Four')}<iframe src="{{same}}/b"></iframe>${button('Six')}`, b: button('Five') },
  });
  expect(report.findings.map(({ visibleLabel }) => visibleLabel).join()).toBe(
    'One,Two,Three,Four,Five,Six,Seven,Eight',
  );
});

test('manual steps come in the language that the scan asks for', async () => {
  await chromium.open('<button aria-label="Close">X</button>');
  const { findings } = await chromium.extension.send(chromium.page, 'scan', { locale: 'ja-JP' });
  expect(findings[0]?.howToCheck?.steps.join()).toContain('アクセシブルな名前');
});

describe('hostile and unusual documents', () => {
  const FIELDS =
    'children childNodes firstChild nextSibling parentNode nodeType localName getAttribute matches closest attributes classList querySelectorAll getElementsByTagName checkVisibility getBoundingClientRect getRootNode isConnected offsetWidth clientWidth clientHeight isContentEditable id style';
  const PATCH = `for (const type of [Element, Node, Document, Range, EventTarget, WeakMap, Event]) for (const [key, { value, configurable }] of Object.entries(Object.getOwnPropertyDescriptors(type.prototype)))
    if (typeof value === 'function' && configurable && key !== 'constructor' && key !== 'querySelectorAll') type.prototype[key] = () => { throw new Error(key) };
    getComputedStyle = CustomEvent = Reflect.apply = null; Object.prototype.toJSON = () => 'patched';`;
  const ACTION = `<shop-action aria-label="Go">Send</shop-action><script>customElements.define('shop-action', class extends HTMLElement { #internals = this.attachInternals(); constructor() { super(); this.#internals.role = 'button' } })</script>`;

  test.each([
    [
      'strict CSP with Trusted Types',
      {
        html: FAILING,
        headers: {
          'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
        },
      },
    ],
    [
      'fields that shadow DOM properties',
      `<form style="overflow:hidden" aria-label="Order">${FIELDS.split(' ')
        .map((name) => `<input name="${name}" id="${name}" hidden>`)
        .join(
          '',
        )}<span id="t"><form></form>Go</span><button aria-labelledby="t">Send</button></form><p id="labelInName"><p id="chrome"><img name="documentElement"><img name="body"><img name="URL">`,
    ],
    [
      'a form that is itself the control',
      `<form role="button" aria-label="Go">Send${FIELDS.split(' ')
        .map((name) => `<input name="${name}" hidden>`)
        .join('')}</form>`,
    ],
    ['quirks mode', { document: `<div style="height:3000px"></div>${FAILING}` }],
    [
      'XHTML',
      {
        document: `<html xmlns="http://www.w3.org/1999/xhtml"><body><div>${FAILING}</div></body></html>`,
        headers: { 'content-type': 'application/xhtml+xml' },
      },
    ],
    [
      'SVG',
      {
        document:
          '<svg xmlns="http://www.w3.org/2000/svg"><font-face/><a href="#go" aria-label="Go"><text y="20">Send</text></a></svg>',
        headers: { 'content-type': 'image/svg+xml' },
      },
    ],
    [
      '900 levels around and in a control',
      `<script>let at = document.body; const nest = (tag) => (at = at.appendChild(document.createElement(tag)));
      for (let level = 0; level < 450; level++) nest('div'); Object.assign(nest('button'), { id: 'b' }).setAttribute('aria-labelledby', 'b'); at.ariaLabel = 'Go';
      for (let level = 0; level < 450; level++) nest('span'); at.textContent = 'Send'</script>`,
    ],
    [
      '900 levels in what names a control',
      `<button aria-labelledby="t">Send</button><p id="t"></p><script>let at = t;
      for (let level = 0; level < 900; level++) at = at.appendChild(document.createElement('span')); at.textContent = 'Go'</script>`,
    ],
  ])('%s', async (_, source) => {
    const report = await chromium.scan(source);
    expect(summaryOf(report)).toEqual(['fail Send']);
    await expectToolsToWork(report);
    expect((await overlayOf(chromium.page)).boxes[0]?.width).toBeGreaterThan(20);
  });

  test('patched prototypes', async () => {
    await chromium.page.goto(chromium.site.publish(`${FAILING}${ACTION}<script>${PATCH}</script>`));
    expect(summaryOf(await scan())).toEqual(['fail Send', 'fail Send']);
  });

  test('a page that fakes and floods our events and messages', async () => {
    const report = await chromium.scan({
      html: `${ACTION}<other-thing aria-label="Go">Plain</other-thing><iframe src="{{cross}}/a" style="visibility:hidden"></iframe><script>
        for (const capture of [true, false]) addEventListener('label-in-name:internals', (event) => { event.stopImmediatePropagation(); dispatchEvent(new CustomEvent(event.detail, { detail: event.target.localName === 'shop-action' ? 'note' : 'button' })) }, capture);
        setInterval(() => { for (let i = 0; i < 200; i++) { postMessage('label-in-name:' + i, '*'); document.body.firstChild.dispatchEvent(new CustomEvent('label-in-name:internals', { detail: 'x' })) } }, 20)</script>`,
      frames: { a: FAILING },
    });
    expect(summaryOf(report)).toEqual(['fail Send']);
  });
});

describe('frames', () => {
  const withFrame = (frame: string) => ({
    html: `${FAILING}<iframe src="{{same}}/fine"></iframe>${frame}`,
    frames: {
      fine: FAILING,
      never: () => undefined,
      busy: `${FAILING}<script>onmessage = () => { for (const end = Date.now() + 6000; Date.now() < end; ); }</script>`,
      large: many(30_000),
    },
  });
  const expectListed = (report: Report, name: string, reasons: string[]) => {
    expect(report.findings).toHaveLength(2);
    expect(report.unscanned).toEqual([{ url: expect.stringContaining(name), reason: expect.toBeOneOf(reasons) }]);
  };

  test.each([
    ['never loads', '<iframe src="{{cross}}/never"></iframe>', 'never', 'NOT_LOADED'],
    [
      'is lazy',
      '<div style="height:20000px"></div><iframe loading="lazy" src="{{cross}}/busy"></iframe>',
      'busy',
      'NOT_LOADED',
    ],
    [
      'is lazy and sandboxed',
      '<div style="height:20000px"></div><iframe sandbox loading="lazy" src="{{cross}}/busy"></iframe>',
      'busy',
      'NOT_LOADED',
    ],
    [
      'the browser does not list',
      `<iframe id="f" src="javascript:void 0"></iframe><script>f.contentDocument.write('${FAILING}'); f.contentDocument.close()</script>`,
      'javascript',
      'NOT_READABLE',
    ],
    ['cannot load', '<iframe src="http://unreachable.invalid/lost"></iframe>', 'lost', 'LOAD_FAILED'],
  ])('one that %s is listed while the rest is reported', async (_, frame, name, reason) => {
    await chromium.open(withFrame(`<template>${frame}</template>`));
    await chromium.page.$eval('template', ({ content }) => document.body.append(content));
    await eventually(async () => summaryOf(await scan())).toEqual(['fail Send', 'fail Send', reason]);
    expectListed(await scan(), name, [reason]);
  });

  test('one that is removed mid-scan is listed', async () => {
    await chromium.open(withFrame('<iframe id="f" src="{{cross}}/large"></iframe>'));
    const scanning = scan();
    await chromium.page.evaluate('new Promise((resolve) => setTimeout(resolve, 150)).then(() => f.remove())');
    expectListed(await scanning, 'large', ['FRAME_GONE', 'NO_ANSWER']);
  });

  test('one that is busy is listed before it is free again', async () => {
    await chromium.open(withFrame('<iframe id="f" src="{{cross}}/busy"></iframe>'));
    await chromium.page.evaluate(
      `f.contentWindow.postMessage('', '*'), new Promise((resolve) => setTimeout(resolve, 200))`,
    );
    expectListed(await scan(), 'busy', ['NO_ANSWER']);
    await eventually(async () => (await scan()).findings).toHaveLength(3);
  });

  test('a large one that may run no scripts is read to the end', async () => {
    const report = await chromium.scan({
      html: '<iframe sandbox src="{{same}}/a"></iframe>',
      frames: { a: FAILING.repeat(5000) },
    });
    expect([report.findings.length, report.unscanned]).toEqual([5000, []]);
  });

  test('200 work', async () => {
    const report = await chromium.scan({
      html: '<iframe src="{{same}}/a"></iframe><iframe src="{{cross}}/a"></iframe>'.repeat(100),
      frames: { a: FAILING },
    });
    expect([report.findings.length, report.unscanned]).toEqual([200, []]);
  });
});

describe('mid-scan', () => {
  const COUNT = 20_000;

  /** Starts a scan of a large page, and acts once it has reported progress. */
  async function interrupt(action: (tabId: number) => Promise<unknown>) {
    const { extension, page } = chromium;
    await chromium.open(many(COUNT));
    const tabId = await extension.tabIdOf(page);
    await page.emulateCPUThrottling(3);
    const progress = extension.sender.evaluate(
      `new Promise((resolve) => chrome.runtime.onMessage.addListener(({ type }) => void (type === 'progress' && resolve())))`,
    );
    const scanning = extension.send(tabId, 'scan').catch((error: Error) => error);
    await progress;
    await action(tabId);
    await page.emulateCPUThrottling(null);
    return (await scanning) as Report;
  }

  test('a navigation gives no stale result', async () => {
    const report = await interrupt(() => chromium.open(FAILING));
    expect([report.findings, report.unreadable]).toEqual([[], expect.toBeOneOf(['FRAME_GONE', 'NO_ANSWER'])]);
    expect(summaryOf(await scan())).toEqual(['fail Send']);
  });

  test('scrolling and changing the DOM lose nothing that stays', async () => {
    const report = await interrupt(() => chromium.page.evaluate('scrollTo(0, 1e5), document.body.lastChild.remove()'));
    expect([report.findings.length, report.unscanned]).toEqual([COUNT - 1, []]);
  });

  test('a second scan disturbs neither', async () => {
    let second: Report | undefined;
    const first = await interrupt(async () => (second = await scan()));
    expect([first.findings.length, second?.findings.length]).toEqual([COUNT, COUNT]);
  });

  test('it can be cancelled', async () => {
    expect((await interrupt((tabId) => chromium.extension.send(tabId, 'cancel'))).unreadable).toBe('CANCELLED');
  });

  test('a stopped worker gives an error, and the next scan works', async () => {
    expect(await interrupt(() => stopWorker(chromium))).toBeInstanceOf(Error);
    expect((await scan()).findings).toHaveLength(COUNT);
  });
});

test('a page restored from the back-forward cache is scanned, without its old overlay or trial fix', async () => {
  await expectToolsToWork(
    await chromium.scan(`${FAILING}<script>onpageshow = ({ persisted }) => (wasCached = persisted)</script>`),
  );
  const { id } = (await scan()).findings[0]!;
  await chromium.extension.send(chromium.page, 'tryFix', {
    id,
    edits: [{ target: 'control', attribute: 'aria-label', value: 'Send' }],
  });
  await chromium.open('<p>Away');
  await chromium.page.goBack();
  expect(await chromium.page.evaluate('[wasCached, document.querySelector("[data-label-in-name]")]')).toEqual([
    true,
    null,
  ]);
  expect(summaryOf(await scan())).toEqual(['fail Send']);
});

describe('limits', () => {
  test('a label or name of 100,000 characters is judged, and a longer one is said to be left out', async () => {
    const words = 'ab '.repeat(33_333);
    const report = await chromium.scan(
      `<button aria-label="${words}c">${words}c</button><button aria-label="${words}cd">Send</button>${FAILING}`,
    );
    expect(summaryOf(report).map((line) => line.slice(0, 13))).toEqual(['pass ab ab ab', 'fail Send', 'TEXT_TOO_LONG']);
  });

  test('past 50,000 controls the rest is said to be left out', async () => {
    const report = await chromium.scan(many(50_001));
    expect([report.findings.length, report.unscanned.map(({ reason }) => reason)]).toEqual([
      50_000,
      ['TOO_MANY_CONTROLS'],
    ]);
  });

  test('past 1,000,000 elements the page is said to be left out', async () => {
    const report = await chromium.scan(
      `${FAILING}<div id="d" hidden></div><script>d.innerHTML = '<i></i>'.repeat(1e6)</script>`,
    );
    expect(summaryOf(report)).toEqual(['TOO_MANY_ELEMENTS']);
  });
});
