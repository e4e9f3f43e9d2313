import type { Internals } from '../../../engine/page/dom/privileges';
import { INTERNALS_QUESTION } from './question';

const ANSWER = `label-in-name:${Math.random()}`;

function ask(target: EventTarget): { isHeard: boolean; answers: Event[] } {
  const answers: Event[] = [];
  const receive = (event: Event): number => answers.push(event);
  window.addEventListener(ANSWER, receive);
  const isHeard = !target.dispatchEvent(new CustomEvent(INTERNALS_QUESTION, { detail: ANSWER, cancelable: true }));
  window.removeEventListener(ANSWER, receive);
  return { isHeard, answers };
}

/** The role and name that a custom element gave itself, as the hook in the page's world reports them. */
export function internalsOf(element: Element): Internals | undefined {
  const [first, ...rest] = ask(element).answers;
  const detail: unknown = (first as CustomEvent | undefined)?.detail;
  if (typeof detail !== 'string') return undefined;
  const [role = '', ariaLabel = ''] = detail.split('\0', 2);
  return { role, ariaLabel, references: rest.flatMap((event) => (event as SubmitEvent).submitter ?? []) };
}

/** False in a tab that was opened before the extension was installed. */
export function seesAllInternals(): boolean {
  return ask(window).isHeard;
}
