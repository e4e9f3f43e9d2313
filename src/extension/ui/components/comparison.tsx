import type { ComponentChildren, VNode } from 'preact';
import type { Details, Source } from '../../../engine/model/details';
import type { Finding } from '../../../engine/model/finding';
import { reasonSentence } from '../../../i18n/phrases';
import type { Translator } from '../../../i18n/translator';
import { DiffLegend, DiffText } from '../../../report/markup/diff-text';
import { explanationOf } from '../state/explanations';

function Origin({ text, sources = [] }: { text: string; sources?: Source[] }): VNode {
  return (
    <div class="origin">
      {text}
      {sources.map((source) => (
        <div>
          <code>{source.selector}</code> {sources.length > 1 && <bdi>{source.text}</bdi>}
        </div>
      ))}
    </div>
  );
}

interface Props {
  t: Translator;
  finding: Finding;
  details?: Details;
  /** Shown with the label. */
  children?: ComponentChildren;
}

/** Why a control has its outcome: the reason, and its label and name side by side with where each comes from. */
export function Comparison({ t, finding, details, children }: Props): VNode {
  const { diff, cause } = explanationOf(finding);
  const states = new Set([...diff.visibleLabel, ...diff.accessibleName].flatMap(({ state }) => state ?? []));
  return (
    <>
      <p class="reason">{reasonSentence(t, finding, cause)}</p>
      <dl class="pairs comparison">
        <dt>{t('visibleLabel')}</dt>
        <dd>
          {children}
          <DiffText t={t} pieces={diff.visibleLabel} lang={finding.lang} ifEmpty="wordsInPicture" />
          <Origin text={labelOrigin(t, finding)} sources={details?.labelSources} />
        </dd>
        <dt>{t('accessibleName')}</dt>
        <dd>
          <DiffText t={t} pieces={diff.accessibleName} lang={finding.lang} ifEmpty="noName" />
          <Origin text={nameOrigin(t, finding)} sources={details?.nameSources} />
        </dd>
      </dl>
      {states.size > 0 && <DiffLegend t={t} states={[...states]} />}
    </>
  );
}

function labelOrigin(t: Translator, { labelSource, visibleLabel }: Finding): string {
  return visibleLabel && t(`labelFrom_${labelSource === 'aria-labelledby' ? 'reference' : labelSource}`);
}

function nameOrigin(t: Translator, { nameMechanism }: Finding): string {
  switch (nameMechanism) {
    case 'aria-labelledby':
      return t('labelFrom_reference');
    case 'label':
      return t('labelFrom_label');
    case 'content':
      return t('nameFromContent');
    case 'none':
      return '';
    default:
      return t('nameFromAttribute', { attribute: nameMechanism });
  }
}
