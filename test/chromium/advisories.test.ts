import { describe, expect, test } from 'vitest';
import type { PageSource } from '../../scripts/browser/site';
import { explain } from '../../src/engine/fix/explain';
import { FIXES, FOUND, QUIET, STYLE } from '../fixtures/advisory-cases';
import { useChromium } from '../support/chromium';

const chromium = useChromium();

async function advise(source: string | PageSource) {
  await chromium.open(typeof source === 'string' ? STYLE + source : source);
  return (await chromium.extension.send(chromium.page, 'advise')).advisories;
}

async function onlyAdvisory(source: string | PageSource) {
  const advisories = await advise(source);
  expect(advisories).toHaveLength(1);
  const advisory = advisories[0]!;
  const details = await chromium.extension.send(chromium.page, 'describe', { findings: [advisory] });
  return { advisory, details: details[advisory.id] };
}

describe.each(Object.entries(FOUND))('%s', (kind, cases) => {
  test.each(cases)('%s', async (_, html, visibleLabel) => {
    expect(await advise(html)).toMatchObject([{ kind, visibleLabel }]);
  });
});

describe.each(Object.entries(QUIET))('no %s', (_kind, cases) => {
  test.each(cases)('%s', async (_, html) => {
    expect(await advise(html)).toEqual([]);
  });
});

test('frames of any origin are searched, unless hidden', async () => {
  const advisories = await advise({
    html: '<iframe src="{{same}}/a"></iframe><iframe src="{{cross}}/b"></iframe><iframe hidden src="{{same}}/a"></iframe>',
    frames: { a: 'Town <input>', b: '<input placeholder="Street" aria-label="Address">' },
  });
  expect(advisories.map(({ visibleLabel }) => visibleLabel)).toEqual(['Town', 'Street']);
});

const MIXED =
  '<button aria-label="Quick save">Save</button><p>Town <input id="town" aria-label="City"><p><button id="menu" aria-label="Open">Menu</button>';

test('a scan gives advisories only if asked, and they change none of its findings', async () => {
  const { extension, page } = chromium;
  const whole = await chromium.scan(MIXED);
  const plain = await extension.send(page, 'scan');
  expect(whole.advisories?.map(({ kind }) => kind)).toEqual(['LABEL_NOT_FIRST', 'NEARBY_TEXT_NOT_IN_NAME']);
  expect(plain).not.toHaveProperty('advisories');
  expect(whole).toEqual({ ...plain, advisories: (await extension.send(page, 'advise')).advisories });
});

test('with details, whatever does not pass has its path and fixes', async () => {
  const { extension, page } = chromium;
  await chromium.open(MIXED);
  const { findings, advisories } = await extension.send(page, 'scan', { advisories: true, details: true });
  expect(findings[0]).not.toHaveProperty('path');
  expect(findings[1]).toMatchObject({ path: ['#menu'], fixes: [{ kind: 'labelFirst', name: 'Menu: Open' }] });
  expect(advisories?.[1]).toMatchObject({ path: ['#town'], fixes: [{ name: 'Town: City' }] });
  expect((await extension.send(page, 'advise', { details: true })).advisories).toEqual(advisories);
});

test.each([
  ['Town <input>', 'unnamedField'],
  ['Town <input aria-label="City">', undefined],
  ['<label>Town</label> <input aria-label="City">', 'untiedLabel'],
  ['<label for="a" hidden>Go</label><button id="a">Send</button>', 'labelReplacesWords'],
  ['<label for="a">Proof</label> <button id="a">Attach</button>', undefined],
])('the suggested answer for %s rests on %s', async (html, evidence) => {
  expect((await advise(html)).map(({ suggestion }) => suggestion?.evidence)).toEqual([evidence]);
});

test('an advisory has manual steps and details', async () => {
  const { advisory, details } = await onlyAdvisory('<span id="text">Town</span> <input id="field" title="City">');
  expect(advisory).toMatchObject({ accessibleName: 'City', nameMechanism: 'title', labelSource: 'nearby' });
  expect(advisory.howToCheck?.steps.length).toBeGreaterThanOrEqual(3);
  expect(details).toMatchObject({ path: ['#field'], labelSources: [{ selector: '#text', text: 'Town' }] });
});

describe('fixes', () => {
  test.each(FIXES.clear)('%s', async (_, html, kind, name) => {
    const { advisory, details } = await onlyAdvisory(html);
    const { fix } = explain(advisory, details);
    expect(fix).toMatchObject({ kind, name });

    const { extension, page } = chromium;
    expect(await extension.send(page, 'tryFix', { id: advisory.id, edits: fix!.edits })).toEqual({});
    expect((await extension.send(page, 'advise')).advisories).toEqual([]);
    expect((await extension.send(page, 'scan')).outcome).not.toBe('fail');
    const exposed = await page.accessibility.snapshot({ root: (await page.$('input,button'))! });
    expect(exposed?.name?.trim()).toBe(name);
    expect((await extension.send(page, 'undoFix', { id: advisory.id })).finding?.kind).toBe(advisory.kind);
  });

  test.each(FIXES.unclear)('none for %s', async (_, html) => {
    const { advisory, details } = await onlyAdvisory(html);
    expect(details).toBeDefined();
    expect(explain(advisory, details).fix).toBeUndefined();
  });
});
