import type { Conclusion, ReviewedFinding, ReviewedPage } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import type { Report } from '../engine/model/report';
import {
  countsSentence,
  deciderPhrase,
  labelPhrase,
  outcomePhrase,
  reasonSentence,
  standingSentence,
  statePhrase,
  statusesSentence,
  statusPhrase,
  unscannedSentence,
  wherePhrase,
  widthsPhrase,
} from '../i18n/phrases';
import type { MessageKey } from '../i18n/catalogue';
import type { Translator } from '../i18n/translator';
import { hasRetest, type ExportDocument } from './document';

const CONTEXT = {
  '@vocab': 'http://www.w3.org/ns/earl#',
  earl: 'http://www.w3.org/ns/earl#',
  dct: 'http://purl.org/dc/terms/',
  name: 'http://schema.org/name',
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
const RULE = 'https://www.w3.org/WAI/standards-guidelines/act/rules/2ee8b8/';
const OWN_TEST = 'urn:label-in-name:';

const EARL_OUTCOMES: Record<Report['outcome'] | 'untested', string> = {
  fail: 'earl:failed',
  cantTell: 'earl:cantTell',
  pass: 'earl:passed',
  inapplicable: 'earl:inapplicable',
  untested: 'earl:untested',
};
const OUTCOME_OF: Record<Conclusion, Report['outcome']> = {
  fails: 'fail',
  incomplete: 'cantTell',
  nothingFound: 'pass',
  conforms: 'pass',
};

interface Claim {
  test: { '@id': string; title: string };
  mode: 'automatic' | 'manual' | 'semiAuto';
  outcome: keyof typeof EARL_OUTCOMES;
  /** The Report Tool resets outcomes on import, so the description repeats the verdict. Empty lines are left out. */
  description: (string | false | undefined)[];
  pointer?: string;
}

const field = (t: Translator, name: MessageKey, value: string | undefined): string | undefined =>
  value && t('field', { name: t(name), value });

function controlClaim(document: ExportDocument, reviewed: ReviewedFinding): Claim {
  const { t } = document;
  const { finding, details, ruling, answer, outcome } = reviewed;
  const cause = finding.outcome === 'fail' ? explain(finding).cause : undefined;
  return {
    test: finding.kind
      ? { '@id': OWN_TEST + finding.kind, title: `${t('beyondRule')} (${finding.kind})` }
      : { '@id': RULE, title: t('ruleName') },
    mode: ruling?.decision || answer ? 'manual' : 'automatic',
    outcome,
    description: [
      field(t, 'outcome', outcomePhrase(t, reviewed)),
      field(t, 'decidedBy', deciderPhrase(t, reviewed)),
      hasRetest(document) && field(t, 'status', statusPhrase(t, reviewed)),
      field(t, 'visibleLabel', labelPhrase(t, finding)),
      field(t, 'accessibleName', finding.accessibleName || t('noName')),
      standingSentence(t, reviewed) ?? reasonSentence(t, finding, cause, outcome),
      ...reviewed.otherStates.map((other) => field(t, 'alsoSeenAs', statePhrase(t, other))),
      field(t, 'seenIn', wherePhrase(t, reviewed)),
      field(t, 'note', ruling?.note),
    ],
    pointer: details && selectorOf(details),
  };
}

function pageClaim(document: ExportDocument, page: ReviewedPage): Claim {
  const { t, audit } = document;
  const { conclusion, findings, isRetested } = page;
  const isByPerson = findings.some(({ ruling, answer }) => ruling?.decision || answer);
  return {
    test: { '@id': `${OWN_TEST}page`, title: t('conclusion') },
    mode: conclusion === 'conforms' ? 'manual' : isByPerson ? 'semiAuto' : 'automatic',
    outcome: conclusion === 'nothingFound' && findings.length === 0 ? 'inapplicable' : OUTCOME_OF[conclusion],
    description: [
      field(t, 'conclusion', t(`conclusion_${conclusion}`)),
      t(`means_${conclusion}`),
      countsSentence(t, page.counts),
      hasRetest(document) && field(t, 'status', isRetested ? statusesSentence(t, [page]) : t('notRetested')),
      field(t, 'reportWidths', widthsPhrase(t, page.widths)),
      field(t, 'reportBrowser', page.browsers.join(', ')),
      field(t, 'auditor', audit.auditor),
    ],
  };
}

/** The last two claims are always there, which matters: the Report Tool reads a file with one assertion as empty. */
function claimsOf(document: ExportDocument, page: ReviewedPage): Claim[] {
  const { t } = document;
  return [
    ...page.findings.map((reviewed) => controlClaim(document, reviewed)),
    pageClaim(document, page),
    {
      test: { '@id': `${OWN_TEST}not-tested`, title: t('notTested') },
      mode: 'automatic',
      outcome: 'untested',
      description: [
        t('notTestedCriterion'),
        !page.hasAdvisories && t('pagesWithoutAdvisories', { count: 1 }),
        ...page.unscanned.map(({ url, reason }) => `${url}: ${unscannedSentence(t, reason)}`),
      ],
    },
  ];
}

export function toEarl(document: ExportDocument): string {
  const { audit, version } = document;
  const tool = `Label in Name ${version}`;
  const assertedBy = {
    '@id': '_:tool',
    '@type': ['Assertor', 'Software'],
    name: audit.auditor ? `${audit.auditor} (${tool})` : tool,
    title: 'Label in Name',
    hasVersion: version,
  };
  const graph = document.pages.flatMap((page) => {
    // The Report Tool finds the page by this id.
    const subject = {
      '@id': page.url.replace(/\s/g, encodeURIComponent),
      '@type': 'TestSubject',
      source: page.url,
      title: page.title,
    };
    return claimsOf(document, page).map(({ test, mode, outcome, description, pointer }) => ({
      '@type': 'Assertion',
      assertedBy,
      subject,
      test: { ...test, '@type': 'TestCase', isPartOf: CRITERION },
      mode: `earl:${mode}`,
      result: {
        '@type': 'TestResult',
        outcome: EARL_OUTCOMES[outcome],
        date: page.scannedAt,
        description: description.filter(Boolean).join('\n'),
        pointer,
      },
    }));
  });
  return `${JSON.stringify({ '@context': CONTEXT, '@graph': graph }, undefined, 2)}\n`;
}
