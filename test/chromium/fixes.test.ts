import { expect, test } from 'vitest';
import { explain } from '../../src/engine/fix/explain';
import { withWords } from '../../src/engine/rule/words';
import { CASES } from '../support/cases';
import { useChromium } from '../support/chromium';

const chromium = useChromium();

test.each(CASES.filter((testCase) => testCase.expect === 'fail'))(
  'the fix for $id passes, and is undone exactly',
  async (testCase) => {
    const { extension, page } = chromium;
    const [finding] = (await chromium.scan(testCase)).findings;
    const { id, visibleLabel } = finding!;
    const tabId = await extension.tabIdOf(page);
    const markup = () => page.evaluate(() => document.documentElement.outerHTML);
    const before = await markup();

    const { fix } = explain(finding!, (await extension.send(tabId, 'describe', { findings: [finding!] }))[id]);
    const trial = await extension.send(tabId, 'tryFix', { id, edits: fix!.edits });
    if (fix!.kind === 'removeName') {
      // Out of the rule's scope now, so it is the advisories that would see a name without the label.
      expect([trial.finding, (await extension.send(tabId, 'advise')).advisories]).toEqual([undefined, []]);
    } else expect(trial.finding).toMatchObject({ outcome: 'pass', visibleLabel, accessibleName: fix!.name });

    expect(withWords((await extension.send(tabId, 'undoFix', { id })).finding!)).toEqual(finding);
    expect(await markup()).toBe(before);
  },
);

test('a fix does not leave a misspelt reference behind', async () => {
  const { findings } = await chromium.scan('<i id="a">Remove</i><button id="b" aria-labeledby="a">Delete</button>');
  const details = await chromium.extension.send(chromium.page, 'describe', { findings });
  expect(explain(findings[0]!, details[findings[0]!.id]).fix).toMatchObject({
    before: '<button id="b" aria-labeledby="a">',
    after: '<button id="b" aria-labelledby="b a">',
  });
});

test('a selector takes a tag or class only if no sibling, near or far, shares it', async () => {
  const button = (classes: string) => `<button class="${classes}" aria-label="Go">Send</button>`;
  const { findings } = await chromium.scan(
    `<p>${button('far')}<i></i>${button('near')}${button('near own')}<i></i>${button('FAR')}</p><div>${button('')}</div>`,
  );
  const described = await chromium.extension.send(chromium.page, 'describe', { findings });
  expect(findings.map(({ id }) => described[id]!.path[0])).toEqual([
    'body > p > button:nth-child(1)',
    'body > p > button:nth-child(3)',
    'body > p > button.own',
    'body > p > button:nth-child(6)',
    'body > div > button',
  ]);
});

test.each([
  ['a form whose fields shadow its properties', (items) => `<form>${items}<input name="childElementCount"></form>`],
  ['a closed shadow root', (items) => `<div><template shadowrootmode="closed">${items}</template></div>`],
] as [string, (items: string) => string][])('a control described alone gets its place in %s', async (_, wrap) => {
  const { findings } = await chromium.scan(wrap('<button aria-label="Go">Send</button> <!-- -->'.repeat(7)));
  const steps = [];
  for (const finding of findings) {
    const described = await chromium.extension.send(chromium.page, 'describe', { findings: [finding] });
    steps.push(described[finding.id]!.path.at(-1)!.split(' > ').at(-1));
  }
  expect(steps).toEqual([1, 2, 3, 4, 5, 6, 7].map((place) => `button:nth-child(${place})`));
});
