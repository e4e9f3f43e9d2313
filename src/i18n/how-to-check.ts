import type { HowToCheck, Question } from '../engine/model/finding';
import type { MessageKey } from './catalogue';

/** Every question has three steps: look, read the name, judge. These have more. */
const LATER_STEPS: Partial<Record<Question, MessageKey[]>> = {
  HYPHENATION_DIFFERS: ['stepSpeak'],
  LABEL_NOT_FIRST: ['stepSpeak'],
};

export function howToCheck(question: Question, translate: (key: MessageKey) => string): HowToCheck {
  const steps: MessageKey[] = [
    `look_${question}`,
    'stepReadName',
    `judge_${question}`,
    ...(LATER_STEPS[question] ?? []),
  ];
  return {
    steps: steps.map((key) => translate(key)),
    passWhen: translate(`pass_${question}`),
    failWhen: translate(`fail_${question}`),
  };
}
