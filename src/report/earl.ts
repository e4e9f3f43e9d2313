import { countOpen, isUnfixed, type ReviewedFinding, type ReviewedPage } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import { worstOutcome, type Report } from '../engine/model/report';
import { countsSentence, deciderPhrase, labelPhrase, reasonSentence, unscannedSentence } from '../i18n/phrases';
import type { Translator } from '../i18n/translator';
import type { ExportDocument } from './document';

const CONTEXT = {
  '@vocab': 'http://www.w3.org/ns/earl#',
  earl: 'http://www.w3.org/ns/earl#',
  dct: 'http://purl.org/dc/terms/',
  title: 'dct:title',
  description: 'dct:description',
  date: 'dct:date',
  source: 'dct:source',
  hasVersion: 'dct:hasVersion',
  isPartOf: { '@id': 'dct:isPartOf', '@type': '@id' },
  assertedBy: { '@type': '@id' },
  mode: { '@type': '@id' },
  outcome: { '@type': '@id' },
};

/** The WCAG-EM Report Tool matches this one node and no other spelling of the criterion. */
const CRITERION = { '@id': 'http://www.w3.org/TR/WCAG21/#label-in-name' };

const EARL_OUTCOMES: Record<Report['outcome'] | 'untested', string> = {
  fail: 'earl:failed',
  cantTell: 'earl:cantTell',
  pass: 'earl:passed',
  inapplicable: 'earl:inapplicable',
  untested: 'earl:untested',
};

interface Claim {
  test: string;
  mode: 'automatic' | 'manual' | 'semiAuto';
  outcome: keyof typeof EARL_OUTCOMES;
  /** The Report Tool resets outcomes on import, so the description repeats the verdict. */
  description: string[];
  pointer?: string;
}

function controlClaim(t: Translator, { finding, details, ruling, outcome }: ReviewedFinding): Claim {
  const cause = finding.outcome === 'fail' ? explain(finding).cause : undefined;
  const field = (name: string, value: string): string => t('field', { name, value });
  return {
    test: finding.kind ? `${t('beyondRule')} (${finding.kind})` : t('ruleName'),
    mode: ruling?.decision ? 'manual' : 'automatic',
    outcome,
    description: [
      field(t('outcome'), t(`outcome_${outcome}`)),
      field(t('decidedBy'), deciderPhrase(t, finding, ruling)),
      field(t('visibleLabel'), labelPhrase(t, finding)),
      field(t('accessibleName'), finding.accessibleName),
      reasonSentence(t, finding, cause, outcome),
      ...(ruling?.note ? [field(t('note'), ruling.note)] : []),
    ],
    pointer: details && selectorOf(details),
  };
}

/** The last two claims are always there, which matters: the Report Tool reads a file with one assertion as empty. */
function claimsOf(t: Translator, { findings, hasAdvisories, unscanned }: ReviewedPage): Claim[] {
  const counts = countOpen(findings);
  const worst = worstOutcome(counts);
  const outcome = unscanned.length > 0 && worst !== 'fail' ? 'cantTell' : worst;
  return [
    ...findings.filter(isUnfixed).map((reviewed) => controlClaim(t, reviewed)),
    {
      test: t('ruleName'),
      mode: findings.some(({ ruling }) => ruling?.decision) ? 'semiAuto' : 'automatic',
      outcome,
      description: [t('field', { name: t('page'), value: countsSentence(t, counts) })],
    },
    {
      test: t('notTested'),
      mode: 'automatic',
      outcome: 'untested',
      description: [
        t('notTestedCriterion'),
        ...(hasAdvisories ? [] : [t('pagesWithoutAdvisories', { count: 1 })]),
        ...unscanned.map(({ url, reason }) => `${url}: ${unscannedSentence(t, reason)}`),
      ],
    },
  ];
}

export function toEarl(document: ExportDocument): string {
  const assertedBy = {
    '@id': '_:tool',
    '@type': ['Assertor', 'Software'],
    title: 'Label in Name',
    hasVersion: document.version,
  };
  const graph = document.pages.flatMap((page) =>
    claimsOf(document.t, page).map(({ test, mode, outcome, description, pointer }) => ({
      '@type': 'Assertion',
      assertedBy,
      subject: { '@type': 'TestSubject', source: page.url, title: page.title },
      test: { '@type': 'TestCase', title: test, isPartOf: CRITERION },
      mode: `earl:${mode}`,
      result: {
        '@type': 'TestResult',
        outcome: EARL_OUTCOMES[outcome],
        date: page.scannedAt,
        description: description.join('\n'),
        pointer,
      },
    })),
  );
  return `${JSON.stringify({ '@context': CONTEXT, '@graph': graph }, undefined, 2)}\n`;
}
