import { FAILURE, type Icon, type Judgement, type Subject } from '../model/finding';
import { abbreviation, hyphenation, iconFont, symbolicCharacter, unclearBoundary } from './doubts';
import { nameHoldsLabel } from './match';
import { plainPass } from './plain-pass';
import { normalizedText } from './prepare';
import { wordsOf } from './reading';
import { readTexts, withoutSpans, type Texts } from './readings';

type Decision = Pick<Judgement, 'outcome' | 'reasonCode' | 'suggestion'>;

/** The rule: the name must hold the label's words, unless one of five reasons leaves it to a person. */
function decide(subject: Subject, texts: Texts, findIcons: () => Icon[]): Decision {
  if (nameHoldsLabel(texts)) return { outcome: 'pass' };
  return (
    hyphenation(texts) ??
    abbreviation(texts, subject) ??
    decideBesideIcons(subject, findIcons()) ??
    symbolicCharacter(texts, subject) ??
    unclearBoundary(texts) ?? { outcome: 'fail', reasonCode: FAILURE }
  );
}

/** Readable words beside an icon decide by themselves. An icon alone, or one not seen as a glyph, needs a person. */
function decideBesideIcons(subject: Subject, icons: Icon[]): Decision | undefined {
  if (icons.length === 0) return undefined;
  const readable = withoutSpans(subject, icons);
  const texts = readTexts(readable);
  const decision = decide(readable, texts, () => []);
  const isSettled = texts.parts.length > 0 && icons.every(({ drawnAs }) => drawnAs === 'glyph');
  return decision.outcome === 'pass' && !isSettled ? iconFont(icons, subject) : decision;
}

export function judgeInFull(subject: Subject, findIcons = (): Icon[] => subject.layout?.icons ?? []): Judgement {
  const texts = readTexts(subject);
  const [[label], [name]] = [texts.label, texts.name];
  return {
    ...decide(subject, texts, findIcons),
    normalized: { visibleLabel: normalizedText(label.prepared), accessibleName: normalizedText(name.prepared) },
    tokenized: { visibleLabel: wordsOf(label), accessibleName: wordsOf(name) },
  };
}

/** `findIcons` is called only on a mismatch, because measuring fonts is slow. */
export function judge(subject: Subject, findIcons?: () => Icon[]): Judgement {
  return plainPass(subject) ?? judgeInFull(subject, findIcons);
}
