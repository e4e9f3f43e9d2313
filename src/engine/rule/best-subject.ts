import { OUTCOMES, type Judgement, type LabelLayout, type Subject } from '../model/finding';
import { judge, judgeInFull } from './judge';
import { hasWords } from './text/texts';

/** A pass keeps only what it rests on. The rest is there to explain a mismatch. */
function layoutOfPass(subject: Subject, { joints, parts, icons }: LabelLayout): LabelLayout | undefined {
  if (icons && judgeInFull(subject, []).outcome !== 'pass') return { joints, parts, icons };
  return joints || parts ? { joints, parts } : undefined;
}

function judged(subject: Subject): Subject & Judgement {
  const judgement = judge(subject);
  const { visibleLabel, accessibleName, lang } = subject;
  const layout =
    subject.layout && judgement.outcome === 'pass' ? layoutOfPass(subject, subject.layout) : subject.layout;
  return { visibleLabel, accessibleName, lang, layout, ...judgement };
}

/** A label without words ("*") passes, but must not excuse the others. */
const rankOf = (subject: Subject & Judgement): number => (hasWords(subject) ? OUTCOMES.indexOf(subject.outcome) : -1);

/** Judges a control that may have several labels, of which its name need hold only one. Gives the first that comes out best. */
export function judgeBest(subjects: Subject[]): Subject & Judgement {
  return subjects.map(judged).reduce((best, next) => (rankOf(next) > rankOf(best) ? next : best));
}
