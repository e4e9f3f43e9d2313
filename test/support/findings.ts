import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import type { Clues } from '../../src/engine/model/clues';
import type { Details } from '../../src/engine/model/details';
import type { Finding, LabelLayout, Subject } from '../../src/engine/model/finding';
import { judge } from '../../src/engine/rule/judge';
import type { Catalogue, Locale } from '../../src/i18n/catalogue';
import { createTranslator } from '../../src/i18n/translator';

fc.configureGlobal({ seed: 253, numRuns: 400 });

export const subjectOf = (
  visibleLabel: string,
  accessibleName: string,
  lang = 'en',
  layout?: LabelLayout,
): Subject => ({
  visibleLabel,
  accessibleName,
  lang,
  layout,
});

let count = 0;

/** A button's finding, judged by the real rule. */
export function findingOf(label: string, name: string, overrides: Partial<Finding> = {}): Finding {
  const subject = subjectOf(label, name, overrides.lang, overrides.layout);
  const facts = { id: `0.test.${count++}`, role: 'button', labelSource: 'self', nameMechanism: 'aria-label' } as const;
  return { ...subject, ...judge(subject), ...facts, ...overrides };
}

export function detailsOf({ visibleLabel, accessibleName }: Finding, selector = '#send', clues: Clues = {}): Details {
  return {
    clues,
    framePath: [],
    path: [selector],
    snippet: `<button aria-label="${accessibleName}">${visibleLabel}</button>`,
    labelSources: [],
    nameSources: [],
    markup: {
      tag: 'button',
      attributes: '',
      ariaLabel: accessibleName,
      ariaLabelledby: null,
      nativeName: visibleLabel,
    },
  };
}

export const catalogueOf = (locale: Locale): Catalogue =>
  JSON.parse(readFileSync(`public/_locales/${locale}/messages.json`, 'utf8'));

export const translatorOf = (locale: Locale) => createTranslator(locale, catalogueOf(locale));

const WORDS = [
  'save',
  'Order',
  'e-mail',
  'don’t',
  'U.S.',
  '1,000',
  '7',
  'Straße',
  'İptal',
  'côte',
  'Ave.',
  'Avenue',
  '(PDF)',
  '保存',
  '変更を',
  'ค้นหา',
  '검색',
  'بحث',
  'x',
  '™',
  '💡',
  '&',
  '…',
  'Sep',
];

/** Text made of the words and signs that the rule treats specially. */
export const trickyText = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' ', ' ', ' ', ', ', '')), { minLength: 1, maxLength: 5 })
  .map((pairs) => pairs.flat().join('').trim());

export const anyText = fc.oneof(trickyText, fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));
