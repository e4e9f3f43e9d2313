import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/engine/fix/explain';
import type { Markup } from '../../src/engine/model/details';
import type { DiffPiece } from '../../src/engine/model/explanation';
import type { Finding, LabelLayout } from '../../src/engine/model/finding';
import { judge } from '../../src/engine/rule/judge';
import { anyText, detailsOf, findingOf, trickyText } from '../support/findings';

const written = (pieces: DiffPiece[]) =>
  pieces.map(({ text, state }) => (state ? `[${state} ${text}]` : text)).join('');

describe('diff', () => {
  test.each([
    [
      'Add to bag',
      'Add Blue Shirt to bag now',
      '[matched Add to bag]',
      '[matched Add] [between Blue Shirt] [matched to bag] now',
    ],
    ['Save as DRAFT!', 'save', '[matched Save] [missing as DRAFT]!', '[matched save]'],
    [
      'Account settings',
      'Settings, account',
      '[moved Account] [matched settings]',
      '[matched Settings], [moved account]',
    ],
    ['STRASSE (neu)', 'Zur Straße', '[matched STRASSE] ([ignored neu])', 'Zur [matched Straße]'],
    ['New arrivals', 'New items: new arrivals', '[matched New arrivals]', 'New items: [matched new arrivals]'],
    ['Donate 1,000', 'Donate 1000 now', '[matched Donate 1,000]', '[matched Donate 1000] now'],
    ['ｶｰﾄに追加', 'カートに商品を追加', '[matched ｶｰﾄに追加]', '[matched カートに][between 商品を][matched 追加]'],
    ['Edit proﬁle', 'Edit', '[matched Edit] [missing proﬁle]', '[matched Edit]'],
  ])('marks the original text of %s and %s', (label, name, markedLabel, markedName) => {
    const { diff } = explain(findingOf(label, name));
    expect([written(diff.visibleLabel), written(diff.accessibleName)]).toEqual([markedLabel, markedName]);
  });

  test('its pieces give back both texts, and a pass has no missing word', () => {
    fc.assert(
      fc.property(anyText, anyText, (label, other) => {
        for (const name of [other, `${other} ${label}`]) {
          const finding = findingOf(label, name);
          const { diff } = explain(finding);
          expect(
            [diff.visibleLabel, diff.accessibleName].map((pieces) => pieces.map(({ text }) => text).join('')),
          ).toEqual([label, name]);
          if (finding.outcome === 'pass') expect(written(diff.visibleLabel)).not.toMatch(/\[(missing|moved) /);
        }
      }),
    );
  });
});

test.each<[string, string, string, string[], LabelLayout?]>([
  ['Menu', 'Open navigation', 'noSharedWord', ['Menu']],
  ['Save as draft', 'Save', 'missingWords', ['as draft']],
  ['Account settings', 'Settings account', 'order', ['Account']],
  ['Add to bag', 'Add shirt to bag', 'wordsBetween', ['shirt']],
  ['Print', 'Choose a printer', 'insideWord', ['Print']],
  ['Carpet', 'Car pet', 'wordBreaks', ['Carpet']],
  ['Voir la côte', 'Voir la cote', 'accent', ['côte']],
  ['Bridge reopens Buses return', 'Bridge reopens', 'partOfCard', ['Bridge reopens'], { blocks: [15] }],
])('the cause for %s named %s is %s', (label, name, kind, words, layout) => {
  expect(explain(findingOf(label, name, { layout })).cause).toEqual({ kind, words });
});

describe('fix', () => {
  function fixOf(finding: Finding, markup: Partial<Markup> = {}) {
    const details = detailsOf(finding);
    return explain(finding, { ...details, markup: { ...details.markup, ...markup } }).fix;
  }

  test.each([
    ['Save as draft', 'Save', '<button>'],
    ['Download specification', 'Download the specification', '<button>'],
    ['Réserver', 'Reserver', '<button>'],
    ['Réserver', 'Reserver une table', '<button aria-label="Réserver: une table">'],
    ['Send e-mail', 'Send email', '<button>'],
    ['Add to bag', 'Add Blue Shirt to bag', '<button aria-label="Add to bag: Blue Shirt">'],
    ['Menu', 'Open "main" navigation', '<button aria-label="Menu: Open &quot;main&quot; navigation">'],
    ['カートに追加', 'カートに商品を追加', '<button aria-label="カートに追加：商品">'],
  ])('%s named %s becomes %s', (label, name, after) => {
    expect(fixOf(findingOf(label, name))?.after).toBe(after);
  });

  test('keeps an aria-label where the name without it would lack the label too', () => {
    expect(fixOf(findingOf('Save draft', 'Save'), { nativeName: 'Save your draft' })?.after).toBe(
      '<button aria-label="Save draft">',
    );
  });

  test('adds the id of the control, or of its label, to aria-labelledby', () => {
    const markup = { ariaLabel: null, ariaLabelledby: 'file' };
    const holder = { tag: 'button', attributes: '', id: 'remove-label', hasId: false, name: 'Remove' };
    const own = findingOf('Remove', 'budget.ods', { nameMechanism: 'aria-labelledby' });
    expect(fixOf(own, { ...markup, holder })?.after).toBe(
      '<button id="remove-label" aria-labelledby="remove-label file">',
    );
    expect(
      fixOf({ ...own, labelSource: 'label' }, { ...markup, tag: 'input', holder: { ...holder, tag: 'label' } })?.after,
    ).toBe('<label id="remove-label">\n<input aria-labelledby="remove-label file">');
  });

  test('every failure has a fix, and the rule passes its name', () => {
    fc.assert(
      fc.property(
        trickyText,
        trickyText,
        trickyText,
        fc.constantFrom('aria-label', 'aria-labelledby'),
        (label, name, nativeName, nameMechanism) => {
          const finding = findingOf(label, name, { nameMechanism });
          fc.pre(finding.outcome === 'fail');
          const fix = fixOf(finding, {
            nativeName,
            ariaLabelledby: nameMechanism === 'aria-labelledby' ? 'other' : null,
          });
          expect(fix && judge({ ...finding, accessibleName: fix.name }).outcome).toBe('pass');
        },
      ),
    );
  });
});
