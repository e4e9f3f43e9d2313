import type { VNode } from 'preact';
import type { Component } from '../audit/components';
import type { ReviewedFinding } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import { questionOf } from '../engine/model/finding';
import {
  deciderPhrase,
  labelPhrase,
  reasonSentence,
  standingSentence,
  statePhrase,
  attributedStatus,
  wherePhrase,
} from '../i18n/phrases';
import { hasRetest, type ExportDocument } from './document';
import { DiffText } from './markup/diff-text';
import { FixMarkup } from './markup/fix-markup';
import { ManualSteps } from './markup/manual-steps';
import { OtherStates } from './markup/other-states';

interface Props {
  document: ExportDocument;
  component: Component;
  pictures: ReadonlyMap<ReviewedFinding, string>;
}

/** Every place of a component, page by page. What sets one apart from the first is said with it. */
export function Places({
  document,
  component: { first, instances, isNoteShared, hasOtherWords },
  pictures,
}: Props): VNode {
  const { t } = document;
  const place = (instance: ReviewedFinding): VNode => {
    const { finding, details, ruling } = instance;
    const status =
      hasRetest(document) && (instance.status !== 'fixed' || instance.answer) && attributedStatus(t, instance);
    const picture = instance !== first && pictures.get(instance);
    return (
      <li>
        {hasOtherWords && <div>{statePhrase(t, finding)}</div>}
        {details && <code>{selectorOf(details)}</code>} <span class="where">{wherePhrase(t, instance)}</span>{' '}
        {status && <span class="chip">{status}</span>}
        <OtherStates t={t} findings={instance.otherStates} />
        {ruling?.note && !isNoteShared && (
          <p class="note" dir="auto">
            {t('field', { name: t('note'), value: ruling.note })}
          </p>
        )}
        {picture && <img src={picture} alt={t('screenshotAlt', { label: labelPhrase(t, finding) })} />}
      </li>
    );
  };
  return (
    <>
      {[...Map.groupBy(instances, ({ url }) => url)].map(([url, own]) => (
        <div class="places">
          <span class="url">{url}</span>
          <ul>{own.map(place)}</ul>
        </div>
      ))}
    </>
  );
}

/** One component in the HTML report. */
export function ComponentSection({ document, component, pictures, number }: Props & { number: number }): VNode {
  const { t } = document;
  const { first, instances, isNoteShared, hasOtherWords } = component;
  const { finding, details, ruling, outcome } = first;
  const { diff, cause, fix } = explain(finding, details);
  const standing = standingSentence(t, first);
  const question = outcome === 'cantTell' && !standing ? questionOf(finding) : undefined;
  const picture = pictures.get(first);
  return (
    <article class={outcome}>
      <h3>
        {number}. <bdi>{labelPhrase(t, finding)}</bdi> <span class="chip">{t(`outcome_${outcome}`)}</span>
      </h3>
      {standing && <p>{standing}</p>}
      <p>{reasonSentence(t, finding, cause, outcome)}</p>
      {hasOtherWords && <p>{t('componentExplained')}</p>}
      {picture && <img src={picture} alt={t('screenshotAlt', { label: labelPhrase(t, finding) })} />}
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
        <dd>{deciderPhrase(t, first)}</dd>
        {ruling?.decision && (
          <>
            <dt>{t('ruleOutcome')}</dt>
            <dd>{t(`outcome_${finding.outcome}`)}</dd>
          </>
        )}
        {ruling?.note && isNoteShared && (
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
      <Places document={document} component={component} pictures={pictures} />
    </article>
  );
}
