import type { VNode } from 'preact';
import type { Question, Suggestion } from '../../engine/model/finding';
import { howToCheck } from '../../i18n/how-to-check';
import { suggestionSentence } from '../../i18n/phrases';
import type { Translator } from '../../i18n/translator';

interface Props {
  t: Translator;
  question: Question;
  suggestion?: Suggestion;
}

export function ManualSteps({ t, question, suggestion }: Props): VNode {
  const { steps, passWhen, failWhen } = howToCheck(question, t);
  return (
    <>
      {suggestion && <p class="suggestion">{suggestionSentence(t, suggestion)}</p>}
      <ol class="steps">
        {steps.map((step) => (
          <li>{step}</li>
        ))}
      </ol>
      <dl class="pairs">
        <dt>{t('passesWhen')}</dt>
        <dd>{passWhen}</dd>
        <dt>{t('failsWhen')}</dt>
        <dd>{failWhen}</dd>
      </dl>
    </>
  );
}
