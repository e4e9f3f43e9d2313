import { ASIDE_KINDS, type Judgement, type Subject, type Suggestion } from '../model/finding';
import { doubted, passAsSecondary, type Doubted } from './doubts';
import { writtenShortcutsIn } from './shortcuts';
import { hasWords, withoutSpans } from './text/texts';

// ACT takes all of a control's text for its label. WCAG reads "label" more narrowly, and auditors disagree on some shapes.
// https://www.w3.org/WAI/WCAG22/Understanding/label-in-name.html

type Judge = (subject: Subject) => Judgement;

/** The rest of a label may raise a doubt of its own, as a day's number does. A pass is suggested only if that one would too. */
function doubtedUnlessFailing({ outcome, suggestion }: Judgement, evidence: Suggestion): Doubted | undefined {
  if (outcome === 'fail' || suggestion?.answer === 'fail') return undefined;
  return doubted('POSSIBLE_SECONDARY_TEXT', outcome === 'pass' || suggestion ? evidence : undefined);
}

/** Whether the name holds what is left of the label without its asides, or else the label's main block. */
export function secondaryText(subject: Subject, judgeRest: Judge): Doubted | undefined {
  const { visibleLabel, layout } = subject;
  const written = writtenShortcutsIn(visibleLabel);
  const marked = (layout?.asides ?? []).filter(
    ({ kind, start, end }) => kind !== 'shortcut' || !written.some((keys) => keys.start <= start && end <= keys.end),
  );
  const asides = [...written, ...marked];
  let rest = subject;
  for (const kind of ASIDE_KINDS) {
    const spans = asides.filter((aside) => aside.kind === kind);
    if (spans.length === 0) continue;
    rest = withoutSpans(rest, spans);
    const doubt = doubtedUnlessFailing(judgeRest(rest), passAsSecondary(kind, spans, subject));
    if (doubt) return doubt;
  }
  for (const span of layout?.main ?? []) {
    const main = withoutSpans(subject, [
      // A day's number can look like a badge and still be the main text.
      ...asides.filter(({ start, end }) => start > span.start || end < span.end),
      { start: 0, end: span.start },
      { start: span.end, end: visibleLabel.length },
    ]);
    const judgement = judgeRest(main);
    // A lone letter that the name lacks would excuse a name that holds nothing at all.
    if (!hasWords(main) || judgement.reasonCode === 'POSSIBLE_SYMBOLIC_CHARACTER') continue;
    const doubt = doubtedUnlessFailing(judgement, passAsSecondary('card', [span], subject));
    if (doubt) return doubt;
  }
  return undefined;
}
