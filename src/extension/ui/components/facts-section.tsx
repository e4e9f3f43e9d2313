import type { VNode } from 'preact';
import type { ListedFinding } from '../../../audit/review';
import { selectorOf } from '../../../engine/model/details';
import { wordsIn } from '../../../engine/rule/words';
import { wherePhrase } from '../../../i18n/phrases';
import { Pairs, type Pair } from '../../../report/markup/pairs';
import { useTranslator } from './store-context';

const MOST_TOKENS = 200;

function Tokens({ words }: { words: string[] }): VNode {
  return (
    <span class="tokens" dir="auto">
      {words.slice(0, MOST_TOKENS).map((word) => (
        <>
          <code>{word}</code>{' '}
        </>
      ))}
      {words.length > MOST_TOKENS && '…'}
    </span>
  );
}

/** Every field of the finding as the report has it. */
export function FactsSection({ reviewed }: { reviewed: ListedFinding }): VNode {
  const t = useTranslator();
  const { finding, details, urls } = reviewed;
  const { normalized, tokenized } = wordsIn(finding);
  const facts: Pair[] = [
    ['selector', details && <code>{selectorOf(details)}</code>],
    ['snippet', details && <code class="block">{details.snippet}</code>],
    [urls.length > 1 ? 'pages' : 'page', urls.map((url) => <span class="url">{url}</span>)],
    ['seenIn', wherePhrase(t, reviewed)],
    ['role', <code>{finding.role}</code>],
    ['ruleOutcome', <code>{finding.outcome}</code>],
    ['reasonCode', finding.reasonCode && <code>{finding.reasonCode}</code>],
    ['labelSource', <code>{finding.labelSource}</code>],
    ['nameMechanism', <code>{finding.nameMechanism}</code>],
    ['normalizedLabel', <bdi>{normalized.visibleLabel}</bdi>],
    ['normalizedName', <bdi>{normalized.accessibleName}</bdi>],
    ['labelWords', <Tokens words={tokenized.visibleLabel} />],
    ['nameWords', <Tokens words={tokenized.accessibleName} />],
  ];
  return (
    <section>
      <h3>{t('technicalDetails')}</h3>
      <Pairs t={t} pairs={facts} />
    </section>
  );
}
