import { signal } from '@preact/signals';
import type { Translator } from '../../../i18n/translator';
import { problemData, type ProblemData } from '../../messages/problem';

/** Worded when shown, so that it follows a change of language. */
export type Phrase = (t: Translator) => string;

export const SLOW_AFTER_MS = 250;

/** What the interface says back: the last thing done, and the last thing that went wrong. */
export class Feedback {
  readonly status = signal<Phrase | undefined>();
  readonly problem = signal<ProblemData | undefined>();

  say(phrase: Phrase | undefined): void {
    this.status.value = phrase;
  }

  /** As `attempt`, for what can take seconds. It says that it is at work once that is no longer obvious. */
  async attemptLong(action: () => Promise<unknown>): Promise<boolean> {
    const working: Phrase = (t) => t('working');
    const timer = setTimeout(() => this.say(working), SLOW_AFTER_MS);
    const hasWorked = await this.attempt(action);
    clearTimeout(timer);
    if (this.status.value === working) this.say(undefined);
    return hasWorked;
  }

  /** Runs something that the user asked for, and shows the problem if it fails. Resolves to whether it worked. */
  async attempt(action: () => Promise<unknown>): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      this.problem.value = problemData(error);
      return false;
    }
  }
}
