import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { LANGUAGES, matchLocale, type Locale } from '../../src/i18n/catalogue';
import { catalogueOf } from '../support/findings';

const LOCALES = Object.keys(LANGUAGES) as Locale[];

function placeholdersOf(message: string): string[] {
  const namesIn = (nodes: any[]): string[] =>
    nodes.flatMap((node) => [
      ...(node.type !== 0 && node.value ? [node.value] : []),
      ...Object.values<any>(node.options ?? {}).flatMap((option) => namesIn(option.value)),
    ]);
  return [
    ...new Set(namesIn(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst())),
  ].toSorted();
}

const shapeOf = (locale: Locale) =>
  Object.entries(catalogueOf(locale)).map(([key, { message }]) => [key, placeholdersOf(message)]);

test('every catalogue is offered', () => {
  expect(readdirSync('public/_locales').toSorted()).toEqual(LOCALES.toSorted());
});

test.each(LOCALES.filter((locale) => locale !== 'en'))('%s has the keys and placeholders of English', (locale) => {
  expect(shapeOf(locale)).toEqual(shapeOf('en'));
});

describe.each(LOCALES)('%s', (locale) => {
  test('is one that browsers and stores accept', () => {
    const catalogue = catalogueOf(locale);
    const keys = Object.keys(catalogue);
    expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(keys.length);
    expect(Object.values(catalogue).filter(({ message }) => !message.trim() || message.includes('$'))).toEqual([]);
    expect(catalogue.extensionDescription.message.length).toBeLessThanOrEqual(132);
  });
});

test('no message is unused', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const source = [...files.map((file) => `src/${file}`), 'manifest.json']
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const isUsed = (key: string) =>
    [`'${key}'`, `MSG_${key}_`, `\`${key.split('_')[0]}_\${`].some((use) => source.includes(use));
  expect(Object.keys(catalogueOf('en')).filter((key) => !isUsed(key))).toEqual([]);
});

test('a language tag finds its catalogue, or English', () => {
  expect(['ja-JP', 'de_CH', 'ES-419', 'pt-BR', '', 'constructor'].map(matchLocale)).toEqual([
    'ja',
    'de',
    'es',
    'en',
    'en',
    'en',
  ]);
});
