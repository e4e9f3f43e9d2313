import type { Ruling } from '../audit/verdict';
import type { Cause } from '../engine/model/explanation';
import { questionOf, type Finding, type Suggestion } from '../engine/model/finding';
import type { Fix } from '../engine/model/fix';
import { LIMITS, type Counts, type UnscannedReason } from '../engine/model/report';
import { shorten } from '../engine/model/text';
import { wordsIn } from '../engine/rule/words';
import type { Translator } from './translator';

// Sentences that the panel and the exports must word alike.

const MOST_QUOTED = 5;
const LONGEST_QUOTE = 80;

function quoteAll(t: Translator, texts: string[]): string {
  const quoted = texts.slice(0, MOST_QUOTED).map((text) => t('quoted', { text: shorten(text, LONGEST_QUOTE) }));
  if (quoted.length <= 1) return quoted.join('');
  return new Intl.ListFormat(t.locale).format(texts.length > MOST_QUOTED ? [...quoted, '…'] : quoted);
}

/** A finding's label, or what stands for one that is in a picture. An `alt` only hints at that. */
export const labelPhrase = (t: Translator, { visibleLabel, labelSource }: Finding): string =>
  labelSource === 'image' ? t('wordsInPicture') : visibleLabel;

/** One sentence on why a finding has its outcome. `outcome` is the one after any verdict. */
export function reasonSentence(
  t: Translator,
  finding: Finding,
  cause: Cause | undefined,
  outcome = finding.outcome,
): string {
  const question = questionOf(finding);
  if (question === 'IMAGE_TEXT_MAY_DIFFER' && outcome === 'fail') return t('pictureConfirmed');
  if (question) return t(`why_${question}`);
  if (cause) return t(`cause_${cause.kind}`, { words: quoteAll(t, cause.words) });
  return t(wordsIn(finding).tokenized.visibleLabel.length > 0 ? 'whyPass' : 'whyPassWithoutWords');
}

export function suggestionSentence(t: Translator, { answer, evidence, values }: Suggestion): string {
  // An imported finding may lack a value, on which the formatter would throw.
  const filled = { short: '', long: '', word: '', family: '', width: 0, character: '', text: '', ...values };
  return `${t(`suggested_${answer}`)} ${t(`evidence_${evidence}`, filled)}`;
}

export const fixSentence = (t: Translator, { kind }: Fix): string => t(`fix_${kind}`);

export const unscannedSentence = (t: Translator, reason: UnscannedReason): string =>
  t(`unscanned_${reason}`, { ...LIMITS });

export const countsSentence = (t: Translator, counts: Counts): string => t('countsSummary', { ...counts });

/** Who settled a finding. */
export function deciderPhrase(t: Translator, finding: Finding, ruling: Ruling | undefined): string {
  if (ruling?.decision) return t('decidedByPerson');
  return t(finding.outcome === 'cantTell' ? 'decidedByNobody' : 'decidedByRule');
}

export function formatTime(t: Translator, time: string): string {
  return new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }).format(new Date(time));
}
