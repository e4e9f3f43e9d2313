import { FAILURE, type Icon, type Judgement, type Subject } from '../model/finding';
import { abbreviation, hyphenation, iconFont, numberForm, symbolicCharacter, unclearBoundary } from './doubts';
import { secondaryText } from './secondary-text';
import { nameHoldsLabel } from './text/match';
import { plainlyHolds } from './text/plain-text';
import { hasWords, readTexts, withoutSpans } from './text/texts';

const PASS: Judgement = { outcome: 'pass' };

/** Whether the name holds the label's words, whatever the label's icons and blocks. */
export const holds = (subject: Subject): boolean => plainlyHolds(subject) || nameHoldsLabel(readTexts(subject));

/** The rule: the name must hold the label's words, unless one of seven reasons leaves it to a person. */
export function judge(subject: Subject): Judgement {
  return plainlyHolds(subject) ? PASS : judgeInFull(subject);
}

export function judgeInFull(subject: Subject): Judgement {
  const judgement = judgeWhole(subject);
  return judgement.outcome === 'fail' ? (secondaryText(subject, judgeWhole) ?? judgement) : judgement;
}

/** Takes all of the text for the label. */
function judgeWhole(subject: Subject, icons = subject.layout?.icons ?? []): Judgement {
  const texts = readTexts(subject);
  if (nameHoldsLabel(texts)) return PASS;
  return (
    hyphenation(texts) ??
    abbreviation(texts, subject) ??
    judgeBesideIcons(subject, icons) ??
    symbolicCharacter(texts, subject) ??
    unclearBoundary(texts) ??
    numberForm(subject) ?? { outcome: 'fail', reasonCode: FAILURE }
  );
}

/** Readable words beside an icon decide by themselves. An icon alone, or one not seen as a glyph, needs a person. */
function judgeBesideIcons(subject: Subject, icons: Icon[]): Judgement | undefined {
  if (icons.length === 0) return undefined;
  const readable = withoutSpans(subject, icons);
  const judgement = judgeWhole(readable, []);
  const isSettled = hasWords(readable) && icons.every(({ drawnAs }) => drawnAs === 'glyph');
  return judgement.outcome === 'pass' && !isSettled ? iconFont(icons, subject) : judgement;
}
