import type { VNode } from 'preact';
import { isSamePlace, placeOf } from '../audit/place';
import type { Component } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import { questionOf } from '../engine/model/finding';
import { identityKey } from '../engine/model/identity';
import { deciderPhrase, labelPhrase, reasonSentence } from '../i18n/phrases';
import type { ExportDocument } from './document';
import { DiffText } from './markup/diff-text';
import { FixMarkup } from './markup/fix-markup';
import { ManualSteps } from './markup/manual-steps';

interface Props {
  document: ExportDocument;
  component: Component;
  number: number;
}

/** One group of identical controls in the HTML report. */
export function ComponentSection({
  document: { t, screenshots },
  component: { first, instances },
  number,
}: Props): VNode {
  const { finding, details, ruling, outcome } = first;
  const { diff, cause, fix } = explain(finding, details);
  const question = outcome === 'cantTell' ? questionOf(finding) : undefined;
  const pictures = screenshots.filter(
    (screenshot) =>
      identityKey(screenshot.control) === first.identity &&
      instances.some((instance) => isSamePlace(placeOf(instance), screenshot)),
  );
  return (
    <article class={outcome}>
      <h3>
        {number}. <bdi>{labelPhrase(t, finding)}</bdi> <span class="chip">{t(`outcome_${outcome}`)}</span>
      </h3>
      <p>{reasonSentence(t, finding, cause, outcome)}</p>
      {pictures.map(({ image }) => (
        <img src={image} alt={t('screenshotAlt', { label: labelPhrase(t, finding) })} />
      ))}
      <dl class="pairs">
        <dt>{t('visibleLabel')}</dt>
        <dd>
          <DiffText
            t={t}
            pieces={finding.labelSource === 'image' ? [] : diff.visibleLabel}
            lang={finding.lang}
            ifEmpty="wordsInPicture"
          />
        </dd>
        <dt>{t('accessibleName')}</dt>
        <dd>
          <DiffText t={t} pieces={diff.accessibleName} lang={finding.lang} ifEmpty="noName" />
        </dd>
        <dt>{t('decidedBy')}</dt>
        <dd>{deciderPhrase(t, finding, ruling)}</dd>
        {ruling?.decision && (
          <>
            <dt>{t('ruleOutcome')}</dt>
            <dd>{t(`outcome_${finding.outcome}`)}</dd>
          </>
        )}
        {ruling?.note && (
          <>
            <dt>{t('note')}</dt>
            <dd class="note" dir="auto">
              {ruling.note}
            </dd>
          </>
        )}
        {details && (
          <>
            <dt>{t('snippet')}</dt>
            <dd>
              <code class="block">{details.snippet}</code>
            </dd>
          </>
        )}
      </dl>
      {question && (
        <>
          <h4>{t('howToCheck')}</h4>
          <ManualSteps t={t} question={question} suggestion={finding.suggestion} />
        </>
      )}
      {fix && outcome !== 'pass' && (
        <>
          <h4>{t('fix')}</h4>
          <FixMarkup t={t} fix={fix} />
        </>
      )}
      <h4>{t('places', { count: instances.length })}</h4>
      <ul>
        {instances.map((instance) => (
          <li>
            {instance.details && <code>{selectorOf(instance.details)}</code>}{' '}
            {instance.status === 'notSeen' && `(${t('status_notSeen')})`}
            <span class="url">{instance.url}</span>
          </li>
        ))}
      </ul>
    </article>
  );
}
