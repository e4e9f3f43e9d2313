import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { UnscannedReason } from '../../src/engine/model/report';
import { hasAnythingToMerge, mergeChildren, type ChildBranch } from '../../src/engine/scan/merge';
import type { FrameElement } from '../../src/engine/scan/protocol';
import { findingOf } from '../support/findings';

const SITE = 'https://shop.example/';

function element(id: string, rest: Partial<FrameElement> = {}): FrameElement {
  return { id, src: SITE + id, findingsBefore: 0, isShown: true, expectsContent: true, ...rest };
}

function branch(labels: string[], frameElements: FrameElement[] = [], url = SITE) {
  const findings = labels.map((label) => findingOf(label, 'Go'));
  return { findings, unscanned: [], summary: { url, frameElements, unscanned: [] } };
}

/** A frame that was read, and matched to its element. */
const child = (holder: FrameElement, labels: string[], url = holder.src): ChildBranch => ({
  ...branch(labels, [], url),
  embedding: holder,
});

const failed = (url: string, reason: UnscannedReason = 'NO_ANSWER'): ChildBranch => ({
  findings: [],
  unscanned: [{ url, reason }],
});

/** The labels in order, then what was left out. */
function merged(own: ReturnType<typeof branch>, children: ChildBranch[], isSubtree = false) {
  const { findings, unscanned } = mergeChildren(own, children, isSubtree);
  return [
    ...findings.map(({ visibleLabel }) => visibleLabel),
    ...unscanned.map(({ url, reason }) => `${reason} ${url.replace(SITE, '')}`),
  ];
}

test('findings come in page order, in whatever order the browser lists the frames', () => {
  // A page is a row of its own controls (null) and of frames with some number of controls.
  const page = fc.array(fc.option(fc.nat(3), { freq: 2 }), { maxLength: 8 });
  fc.assert(
    fc.property(page, fc.gen(), (parts, generate) => {
      const [own, all, elements, children] = [
        [] as string[],
        [] as string[],
        [] as FrameElement[],
        [] as ChildBranch[],
      ];
      for (const [index, part] of parts.entries()) {
        const labels = Array.from({ length: part ?? 1 }, (_, number) => `Item ${index} ${number}`);
        all.push(...labels);
        if (part === null) own.push(...labels);
        else {
          elements.push(element(`frame${index}`, { findingsBefore: own.length }));
          children.push(child(elements.at(-1)!, labels));
        }
      }
      const shuffled = generate(fc.shuffledSubarray, children, { minLength: children.length });
      expect(merged(branch(own, elements), shuffled)).toEqual(all);
    }),
  );
});

describe('a frame that was read', () => {
  const partlyRead = (holder: FrameElement): ChildBranch => ({
    ...child(holder, ['Pay']),
    unscanned: [{ url: holder.src, reason: 'TEXT_TOO_LONG' }],
  });

  test('passes on what it left out', () => {
    const pay = element('pay');
    expect(merged(branch([], [pay]), [partlyRead(pay)])).toEqual(['Pay', 'TEXT_TOO_LONG pay']);
  });

  test('counts for nothing if its element is hidden', () => {
    const pay = element('pay', { isShown: false });
    expect(merged(branch(['Menu'], [pay]), [partlyRead(pay)])).toEqual(['Menu']);
  });

  test('comes last, with a warning, if its element is unknown', () => {
    const [known, unknown] = [element('help', { findingsBefore: 1 }), branch(['Pay'], [], `${SITE}pay`)];
    expect(merged(branch(['Menu', 'Terms'], [known]), [unknown, child(known, ['Help'])])).toEqual([
      'Menu',
      'Help',
      'Terms',
      'Pay',
      'VISIBILITY_UNKNOWN pay',
    ]);
  });

  test('is left out of a subtree that does not hold its element', () => {
    const [inside, outside] = [element('pay'), element('help')];
    expect(merged(branch([], [inside]), [child(outside, ['Help']), child(inside, ['Pay'])], true)).toEqual(['Pay']);
  });
});

describe('a frame that was not read', () => {
  test.each<[string, FrameElement[], ChildBranch[], string[]]>([
    ['is listed once', [element('pay')], [failed(`${SITE}pay`)], ['NO_ANSWER pay']],
    ['is listed once after a redirect', [element('pay')], [failed(`${SITE}login`)], ['NO_ANSWER login']],
    ['is not listed if it is hidden', [element('ad', { isShown: false })], [failed(`${SITE}ad`)], []],
    [
      'is listed if it may be the one that shows',
      [element('ad', { isShown: false }), element('ad2', { src: `${SITE}ad` })],
      [failed(`${SITE}ad`), failed(`${SITE}ad`)],
      ['NO_ANSWER ad', 'NO_ANSWER ad'],
    ],
    ['is listed if the browser has no frame for it', [element('lazy')], [], ['NOT_LOADED lazy']],
    [
      'is listed while it is blank',
      [element('slow')],
      [child(element('slow'), [], 'about:blank')],
      ['NOT_LOADED slow'],
    ],
    [
      'is listed beside one that failed',
      [element('pay'), element('lazy')],
      [failed(`${SITE}pay`)],
      ['NO_ANSWER pay', 'NOT_LOADED lazy'],
    ],
    ['is listed if a script wrote into it', [element('x', { src: 'javascript:0' })], [], ['NOT_READABLE javascript:0']],
    ['is not listed if it is lazy and hidden', [element('lazy', { isShown: false })], [], []],
  ])('%s', (_, elements, children, expected) => {
    expect(merged(branch([], elements), children)).toEqual(expected);
  });

  test('is not listed for a subtree without frames', () => {
    expect(merged(branch(['Menu']), [failed(`${SITE}ad`)], true)).toEqual(['Menu']);
  });
});

test('merging is skipped only where it would change nothing', () => {
  const elements = fc.array(fc.record({ isShown: fc.boolean(), expectsContent: fc.boolean() }), { maxLength: 2 });
  const children = fc.array(
    fc.constantFrom(branch([]), child(element('0'), [], 'about:blank'), branch(['Pay']), failed(SITE)),
    { maxLength: 2 },
  );
  let skipped = 0;
  fc.assert(
    fc.property(elements, children, (states, frames) => {
      const own = branch(
        ['Menu'],
        states.map((state, index) => element(String(index), state)),
      );
      if (!hasAnythingToMerge(own.summary, frames) && ++skipped) expect(mergeChildren(own, frames, false)).toEqual(own);
    }),
  );
  expect(skipped).toBeGreaterThan(50);
});
