import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FAILURE, type Icon } from '../../src/engine/model/finding';
import { judge, judgeInFull } from '../../src/engine/rule/judge';
import { isPlain, plainlyHolds } from '../../src/engine/rule/text/plain-text';
import { wordsIn, wordsInFull } from '../../src/engine/rule/words';
import { anyText, subjectOf, trickyText } from '../support/findings';

const resultOf = (...args: Parameters<typeof subjectOf>) => judge(subjectOf(...args)).reasonCode ?? 'pass';

test.each([
  ['Cancel booking', 'Yes, cancel booking now'],
  ['New arrivals', 'New items: new arrivals'],
  ['×', 'Close'],
  ['1️⃣ Start', 'Start'],
  ['Edit proﬁle', 'edit profile'],
  ['ﾀﾞｳﾝﾛｰﾄﾞ', 'ダウンロード'],
  ['설정'.normalize('NFD'), '계정 설정'],
  ['Site map (large (A3) print)', 'Site map'],
  ['PDF', 'Download (PDF)'],
  ['Download (PDF) guide', 'Download guide'],
  ['Download guide', 'Download (PDF) guide'],
  ['Step 1) Pay', 'Step 1: pay'],
  ['電話番号（必須）', '電話番号'],
  ['STRASSE', 'Straße'],
  ['STRAẞE', 'strasse'],
  ['İPTAL', 'iptal', 'tr'],
  ['KAPI', 'kapı aç', 'tr-TR'],
  ['ΑΝΑΖΗΤΗΣΗ', 'Αναζήτηση προϊόντων', 'el'],
  ['ΠΡΟΪΟΝΤΑ', 'προϊόντα', 'el'],
  ['Είσοδος', 'ΕΙΣΟΔΟΣ', 'el'],
  ['Daten\u00ADschutz', 'Daten\u200Bschutz'],
  ['Don’t', 'Dont ask'],
  ['article', 'Lire l’article', 'fr'],
  ['l’article d’aujourd’hui', 'l article daujourdhui', 'fr'],
  ['U.S. shop', 'US shop'],
  ['USA', 'U.S.A.'],
  ['1,000,000 views', '1000000 views'],
  ['1000', 'Don de 1\u202F000 €', 'fr'],
  ['1,00,000', '100000'],
  ['CloudBox™', 'CloudBox'],
  ['10 m²', '10 m2'],
  ['保存', '変更を保存', 'ja'],
  ['登 录', '登录', 'zh'],
  ['PDFを保存', 'PDF を保存する', 'ja'],
  ['PDF', 'PDFを保存', 'ja'],
  ['3 件', '未読3件', 'ja'],
  ['マイ・ページ', 'マイページ', 'ja'],
  ['ស្វែងរក', 'ស្វែងរកផលិតផល', 'km'],
  ['بحـــث', 'بحث', 'ar'],
])('%s is in %s', (label, name, lang = 'en') => {
  expect(resultOf(label, name, lang)).toBe('pass');
});

test.each([
  ['Discover It', 'Discover Italy'],
  ['Deposer', 'Déposer', 'fr'],
  ['πότε', 'ποτέ', 'el'],
  ['sık', 'sik', 'tr'],
  ['Carpet', 'car pet'],
  ['2021', '20 21'],
  ['1.5', '15'],
  ['Import…', 'Important files'],
  ['Import...', 'Important files'],
  ['1.', '12'],
  ['Arr. times', 'Departure times'],
  ['Sep', 'Separate', 'not a language tag'],
  ['Avenue', 'Ave.'],
  ['Terms & conditions', 'Terms and other conditions'],
  ['1', '1a'],
  ['是', '确认删除', 'zh'],
  ['네', '삭제 확인', 'ko'],
  ['हाँ', 'पुष्टि करें', 'hi'],
  ['カート', 'ガート', 'ja'],
  ['カートに追加', 'カートに商品を追加', 'ja'],
  ['Warenkorb', 'Warenkorbinhalt', 'de'],
  ['E-mail Dept.', 'Email Department'],
])('%s is not in %s', (label, name, lang = 'en') => {
  expect(resultOf(label, name, lang)).toBe(FAILURE);
});

test.each([
  ['E-Mail', 'Email-Adresse', 'de', 'HYPHENATION_DIFFERS', 'pass'],
  ['checkin', 'Online check‑in', 'en', 'HYPHENATION_DIFFERS', 'pass'],
  ['Dept. of Health', 'Department of Health', 'en', 'POSSIBLE_ABBREVIATION', 'pass'],
  ['St. John St.', 'Saint John Street', 'en', 'POSSIBLE_ABBREVIATION', undefined],
  ['Dept. list (A-Z). Open.', 'Department list. Open', 'en', 'POSSIBLE_ABBREVIATION', 'pass'],
  ['Mon 5 Sept', 'Monday 5 September', 'en_US', 'POSSIBLE_ABBREVIATION', 'pass'],
  ['5 paź', '5 października', 'pl', 'POSSIBLE_ABBREVIATION', 'pass'],
  ['Q&A', 'Q and A', 'en', 'POSSIBLE_ABBREVIATION', undefined],
  ['Terms and conditions', 'Terms & conditions', 'en', 'POSSIBLE_ABBREVIATION', undefined],
  ['X', 'Close', 'en', 'POSSIBLE_SYMBOLIC_CHARACTER', 'pass'],
  ['B', 'Bold', 'en', 'POSSIBLE_SYMBOLIC_CHARACTER', undefined],
  ['ABC', 'Check spelling', 'en', 'POSSIBLE_SYMBOLIC_CHARACTER', undefined],
  ['Aa', 'Text size', 'en', 'POSSIBLE_SYMBOLIC_CHARACTER', undefined],
  ['3', 'Notifications', 'en', 'POSSIBLE_SYMBOLIC_CHARACTER', 'fail'],
  ['京都', '東京都', 'ja', 'WORD_BOUNDARY_UNCLEAR', undefined],
  ['검색', '검색하기', 'ko', 'WORD_BOUNDARY_UNCLEAR', undefined],
  ['PDF', 'PDF를 저장', 'ko', 'WORD_BOUNDARY_UNCLEAR', undefined],
  ['חיפוש', 'החיפוש באתר', 'he', 'WORD_BOUNDARY_UNCLEAR', undefined],
])('%s in %s needs a person', (label, name, lang, reasonCode, answer) => {
  const judgement = judge(subjectOf(label, name, lang));
  expect([judgement.outcome, judgement.reasonCode, judgement.suggestion?.answer]).toEqual([
    'cantTell',
    reasonCode,
    answer,
  ]);
});

describe('layout', () => {
  test('a joint may be read joined or apart, and each on its own', () => {
    const outcomes = ['Inbox 3 new', 'Inbox3 new', 'Inbox 3new', 'Inbox new'].map((name) =>
      resultOf('Inbox 3new', name, 'en', { joints: [5, 7] }),
    );
    expect(outcomes).toEqual(['pass', 'pass', 'pass', FAILURE]);
  });

  test('the name may hold each part separately, but must hold all', () => {
    expect(resultOf('Weight m', 'Weight of it in m', 'en', { parts: [7] })).toBe('pass');
    expect(resultOf('Weight m', 'Weight of it', 'en', { parts: [7] })).toBe(FAILURE);
  });

  test.each<[string, string, Icon['drawnAs'], string, string | undefined]>([
    ['star', 'Save', 'glyph', 'POSSIBLE_ICON_FONT_GLYPH', 'pass'],
    ['star', 'Save', 'word', 'POSSIBLE_ICON_FONT_GLYPH', 'fail'],
    ['star', 'Save', 'unknown', 'POSSIBLE_ICON_FONT_GLYPH', undefined],
    ['star', 'Star', 'glyph', 'pass', undefined],
    ['star Saved', 'Saved', 'glyph', 'pass', undefined],
    ['star Saved', 'Saved', 'word', 'POSSIBLE_ICON_FONT_GLYPH', 'fail'],
    ['star Saved', 'Starred', 'glyph', FAILURE, undefined],
    ['star E-mail', 'Email', 'glyph', 'HYPHENATION_DIFFERS', 'pass'],
  ])('%s named %s with the icon drawn as %s', (label, name, drawnAs, result, answer) => {
    const icons = [{ start: 0, end: 4, family: 'Icons', width: 24, drawnAs }];
    const { reasonCode = 'pass', suggestion } = judge(subjectOf(label, name, 'en', { icons }));
    expect([reasonCode, suggestion?.answer]).toEqual([result, answer]);
  });
});

test('a report shows the prepared texts and their words', () => {
  expect(wordsIn(subjectOf('Don’t  STOP (now), Straße!', '変更を 保存'))).toEqual({
    normalized: { visibleLabel: 'dont stop , strasse!', accessibleName: '変更を 保存' },
    tokenized: { visibleLabel: ['dont', 'stop', 'strasse'], accessibleName: ['変更', 'を', '保存'] },
  });
});

describe('properties', () => {
  const plainText = fc.string({ unit: fc.constantFrom(...`aAbé1É .,:-&×()'’“—…`), maxLength: 8 });
  const words = fc.array(fc.stringMatching(/^[ab]{2,3}$/), { minLength: 1, maxLength: 6 });

  test('any text holds itself', () => {
    fc.assert(fc.property(anyText, (text) => resultOf(text, text) === 'pass'));
  });

  test('words before and after the label never spoil a pass', () => {
    fc.assert(
      fc.property(
        trickyText,
        trickyText,
        trickyText,
        (before, label, after) => resultOf(label, `${before} | ${label} | ${after}`) === 'pass',
      ),
    );
  });

  test('letter case and Unicode composition change nothing', () => {
    fc.assert(
      fc.property(
        trickyText,
        trickyText,
        (label, name) => resultOf(label.toUpperCase().normalize('NFD'), name) === resultOf(label, name),
      ),
    );
  });

  test('plain words pass exactly when they stand together and in order', () => {
    fc.assert(
      fc.property(words, words, (label, name) => {
        const isHeld = ` ${name.join(' ')} `.includes(` ${label.join(' ')} `);
        expect(judgeInFull(subjectOf(label.join(' '), name.join(' '))).outcome === 'pass').toBe(isHeld);
      }),
      { numRuns: 2000 },
    );
  });

  test('the shortcuts for plain text agree with the full comparison', () => {
    let shortcuts = 0;
    fc.assert(
      fc.property(plainText, plainText, plainText, (before, label, after) => {
        const subject = subjectOf(label, before + label + after);
        if (isPlain(subject)) expect(wordsIn(subject)).toEqual(wordsInFull(subject));
        if (plainlyHolds(subject) && ++shortcuts) expect(judgeInFull(subject).outcome).toBe('pass');
      }),
      { numRuns: 3000 },
    );
    expect(shortcuts).toBeGreaterThan(50);
  });
});

test.each([
  ['a label that ends otherwise', `${'a '.repeat(25_000)}aa`, 'a '.repeat(50_000), FAILURE],
  ['a name that breaks otherwise', 'a '.repeat(25_000), `${'a '.repeat(20_000)}aa `.repeat(2), FAILURE],
  ['a match at the very end', `${'a '.repeat(20_000)}b`, `${'a '.repeat(49_000)}b`, 'pass'],
  ['abbreviations throughout', `${'a. '.repeat(15_000)}z`, 'ab '.repeat(33_000), FAILURE],
  ['nested brackets', `${'('.repeat(40_000)}x${')'.repeat(40_000)} go`, 'go', 'pass'],
  ['no spaces', '保存'.repeat(20_000), '変更'.repeat(10_000) + '保存'.repeat(30_000), 'pass'],
])('long repetitive texts are judged rightly: %s', { timeout: 60_000 }, (_, label, name, result) => {
  expect(resultOf(label, name)).toBe(result);
});

describe('number forms', () => {
  test.each([
    ['01', '1 hour'],
    ['5', 'March 5th'],
    ['22nd floor', 'Floor: 22 floor plan'],
    ['09:30', 'Leaves at 9:30'],
    ['05.03.2027', 'am 5.3.2027', 'de'],
    ['1', 'lundi 1er mars', 'fr-CA'],
    ['3', '3º piso', 'es'],
    ['Mar 05', 'March 5th'],
    ['05', '5日', 'ja'],
  ])('%s in %s is a question', (label, name, lang = 'en') => {
    expect(resultOf(label, name, lang)).toBe('NUMBER_FORM_DIFFERS');
  });

  test.each([
    ['1.05', '1.5 litres'],
    ['1,005', '1,5'],
    ['10', '1 hour'],
    ['15', 'March 5th'],
    ['1', '1er mars'],
    ['1', '1st March', 'fr'],
    ['01', 'one hour'],
    ['05 left', '5 right'],
  ])('%s in %s fails', (label, name, lang = 'en') => {
    expect(resultOf(label, name, lang)).toBe(FAILURE);
  });
});

describe('shortcut hints', () => {
  test.each([
    'Ctrl+X',
    'Ctrl + Shift + Z',
    '⌘K',
    '⇧ ⌘ P',
    'Ctrl K',
    'Strg+Umschalt+S',
    'Alt+F4',
    'Shift+Enter',
    'Ctrl+/',
    'Ctrl+K Ctrl+C',
  ])('%s is secondary text, unless the name lacks the main text too', (keys) => {
    expect(judge(subjectOf(`Find ${keys}`, 'Find')).suggestion).toMatchObject({ answer: 'pass', evidence: 'shortcut' });
    expect(resultOf(`Find ${keys}`, 'Search')).toBe(FAILURE);
  });

  test.each(['Find alt-text', 'Find shift 2', 'Find option A', 'Find command-line', 'Find Home'])(
    '%s has none',
    (label) => {
      expect(resultOf(label, 'Find')).toBe(FAILURE);
    },
  );
});
