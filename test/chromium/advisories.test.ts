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

test('advisories change nothing in a scan', async () => {
  const before = await chromium.scan('<button aria-label="Quick save">Save</button><p>Town <input aria-label="City">');
  const { advisories } = await chromium.extension.send(chromium.page, 'advise');
  expect(advisories.map(({ kind }) => kind)).toEqual(['LABEL_NOT_FIRST', 'NEARBY_TEXT_NOT_IN_NAME']);
  expect(before).toMatchObject({ outcome: 'pass', findings: [{ outcome: 'pass' }] });
  for (const type of ['recall', 'scan'] as const) {
    const after = await chromium.extension.send(chromium.page, type);
    expect(after?.outcome).toBe('pass');
    expect(after?.findings).toEqual(before.findings);
  }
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
