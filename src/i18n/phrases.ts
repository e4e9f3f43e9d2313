import type { Audit } from '../audit/format/stored';
import { hasStatus, totalOf, type PageResult, type ReviewedFinding } from '../audit/review';
import type { Container } from '../engine/model/clues';
import type { Details } from '../engine/model/details';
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
export const labelPhrase = (
  t: Translator,
  { visibleLabel, labelSource }: Pick<Finding, 'visibleLabel' | 'labelSource'>,
): string => (labelSource === 'image' ? t('wordsInPicture') : visibleLabel);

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
export function deciderPhrase(t: Translator, { ruling, answer, outcome }: ReviewedFinding): string {
  if (outcome === 'cantTell') return t('decidedByNobody');
  return t(ruling?.decision || answer ? 'decidedByPerson' : 'decidedByRule');
}

export const statePhrase = (t: Translator, finding: Finding): string =>
  t('labelNamed', { label: labelPhrase(t, finding), name: finding.accessibleName });

export const outcomePhrase = (t: Translator, { outcome, status }: ReviewedFinding): string =>
  t(status === 'fixed' ? 'status_fixed' : `outcome_${outcome}`);

/** What is so of a finding now. One that is fixed, or was not seen, has only its history to tell. */
export function standingSentence(t: Translator, { status, outcome }: ReviewedFinding): string | undefined {
  if (status === 'fixed') return t('fixedExplained');
  return status === 'notSeen' && outcome !== 'pass' ? t('notSeenExplained') : undefined;
}

export const widthsPhrase = (t: Translator, widths: number[]): string =>
  widths.length > 0 ? t('widths', { widths: widths.join(', ') }) : '';

export const containersOf = (details: Details | undefined): Container[] =>
  [details?.clues?.popup, details?.clues?.tab].filter((container) => container !== undefined);

export const containerPhrase = (t: Translator, { kind, name }: Container): string =>
  name ? t(`inNamed_${kind}`, { name }) : t(`in_${kind}`);

/** The widths at which a control was seen, and the dialog, menu or tab that it was in. */
export const wherePhrase = (t: Translator, { widths, details }: ReviewedFinding): string =>
  [widthsPhrase(t, widths), ...containersOf(details).map((container) => containerPhrase(t, container))]
    .filter(Boolean)
    .join(', ');

/** Only for an audit that has had a retest. */
export function roundSentence(t: Translator, { retests }: Audit, pages: PageResult[]): string {
  const retested = pages.filter(({ isRetested }) => isRetested).length;
  return t('retestRound', {
    number: retests.length,
    date: formatTime(t, retests.at(-1) ?? ''),
    retested,
    count: pages.length,
  });
}

/** Of the pages that the retest has reached. */
export const statusesSentence = (t: Translator, pages: PageResult[]): string =>
  t('statusesSummary', { ...totalOf(pages.filter(({ isRetested }) => isRetested)).statuses });

/** Empty for a pass, which has no part in a retest. */
export function statusPhrase(t: Translator, reviewed: ReviewedFinding): string {
  if (!hasStatus(reviewed)) return '';
  return t(reviewed.isRetested ? `status_${reviewed.status}` : 'notRetested');
}

/** For a report that does not say of each place who decided it. */
export const attributedStatus = (t: Translator, reviewed: ReviewedFinding): string =>
  reviewed.answer ? t(`byPerson_${reviewed.answer}`) : statusPhrase(t, reviewed);

export function formatTime(t: Translator, time: string): string {
  return new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }).format(new Date(time));
}
