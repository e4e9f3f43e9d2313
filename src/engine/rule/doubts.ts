import type { Aside, Doubt, Icon, Span, Subject, Suggestion } from '../model/finding';
import { shorten } from '../model/text';
import { findAbbreviations } from './abbreviation';
import { withBareNumbers } from './number-form';
import { HYPHENS_MAY_JOIN, nameHoldsLabel, UNCLEAR_BOUNDARIES } from './text/match';
import { originalSpan, wordsOf } from './text/reading';
import { readTexts, type Texts } from './text/texts';

/** Why a person must decide a mismatch. */
export interface Doubted {
  outcome: 'cantTell';
  reasonCode: Doubt;
  suggestion?: Suggestion;
}

const SHORTEST_CLEAR_ABBREVIATION = 3;
const LONGEST_QUOTE = 80;
const SYMBOLIC_WORDS = ['abc', 'aa'];

export function doubted(reasonCode: Doubt, suggestion?: Suggestion): Doubted {
  return suggestion ? { outcome: 'cantTell', reasonCode, suggestion } : { outcome: 'cantTell', reasonCode };
}

/** Suggests a pass, quoting the text that it rests on and naming its kind. */
export function passAsSecondary(kind: Aside['kind'] | 'card', spans: Span[], { visibleLabel }: Subject): Suggestion {
  const text = spans.map(({ start, end }) => visibleLabel.slice(start, end).trim()).join(' ');
  return { answer: 'pass', evidence: kind, values: { text: shorten(text, LONGEST_QUOTE) } };
}

export function hyphenation(texts: Texts): Doubted | undefined {
  if (!nameHoldsLabel(texts, HYPHENS_MAY_JOIN)) return undefined;
  return doubted('HYPHENATION_DIFFERS', { answer: 'pass', evidence: 'hyphens' });
}

export function abbreviation(texts: Texts, { lang }: Subject): Doubted | undefined {
  const found = findAbbreviations(texts, lang);
  if (!found) return undefined;
  const isClear = found.every(({ short }) => short.length >= SHORTEST_CLEAR_ABBREVIATION);
  return doubted(
    'POSSIBLE_ABBREVIATION',
    isClear ? { answer: 'pass', evidence: 'abbreviation', values: { ...found[0] } } : undefined,
  );
}

export function iconFont(icons: Icon[], { visibleLabel }: Subject): Doubted {
  const shownWord = icons.find(({ drawnAs }) => drawnAs === 'word');
  const icon = shownWord ?? (icons.every(({ drawnAs }) => drawnAs === 'glyph') ? icons[0] : undefined);
  if (!icon) return doubted('POSSIBLE_ICON_FONT_GLYPH');
  const values = { word: visibleLabel.slice(icon.start, icon.end), family: icon.family, width: icon.width };
  return doubted(
    'POSSIBLE_ICON_FONT_GLYPH',
    shownWord ? { answer: 'fail', evidence: 'fontNotLoaded', values } : { answer: 'pass', evidence: 'glyph', values },
  );
}

export function symbolicCharacter({ label: [label], name }: Texts, subject: Subject): Doubted | undefined {
  const { visibleLabel, layout } = subject;
  const { letters } = label;
  if (letters.length > 3 || wordsOf(label).length !== 1) return undefined;
  if (SYMBOLIC_WORDS.includes(letters)) return doubted('POSSIBLE_SYMBOLIC_CHARACTER');

  // Counted before folding, which makes two letters of "ß".
  const { start, end } = originalSpan(label, { start: 0, end: letters.length });
  const character = visibleLabel.slice(start, end).normalize('NFKC');
  if ([...character].length !== 1 || /[\p{sc=Han}\p{sc=Hang}]/u.test(character)) return undefined;
  const isDigit = /\p{N}/u.test(character);
  if (isDigit && name.some((reading) => reading.letters.includes(letters))) return undefined;
  // A count of 3 on a bell deserves the same advice as a count of 17.
  const aside = layout?.asides?.find((candidate) => candidate.start <= start && end <= candidate.end);
  if (aside) return doubted('POSSIBLE_SYMBOLIC_CHARACTER', passAsSecondary(aside.kind, [aside], subject));
  if (isDigit)
    return doubted('POSSIBLE_SYMBOLIC_CHARACTER', { answer: 'fail', evidence: 'digit', values: { character } });
  return doubted(
    'POSSIBLE_SYMBOLIC_CHARACTER',
    letters === 'x' ? { answer: 'pass', evidence: 'closeMark', values: { character } } : undefined,
  );
}

export function unclearBoundary(texts: Texts): Doubted | undefined {
  return nameHoldsLabel(texts, UNCLEAR_BOUNDARIES) ? doubted('WORD_BOUNDARY_UNCLEAR') : undefined;
}

/** A date often differs in its month as well: "Mar 05" for "March 5th". */
export function numberForm(subject: Subject): Doubted | undefined {
  const bare = withBareNumbers(subject);
  if (!bare) return undefined;
  const texts = readTexts(bare);
  const isHeld = nameHoldsLabel(texts) || abbreviation(texts, bare)?.suggestion;
  return isHeld ? doubted('NUMBER_FORM_DIFFERS', { answer: 'pass', evidence: 'numberForm' }) : undefined;
}
