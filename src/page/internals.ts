import { INTERNALS_QUESTION } from '../model/internals';

export interface Internals {
  role: string;
  ariaLabel: string;
}

const ANSWER = `label-in-name:${Math.random()}`;

function ask(target: EventTarget): { isHeard: boolean; answer: unknown } {
  let answer: unknown;
  const receive = (event: Event): void => {
    answer = (event as CustomEvent).detail;
  };
  window.addEventListener(ANSWER, receive);
  const isHeard = !target.dispatchEvent(new CustomEvent(INTERNALS_QUESTION, { detail: ANSWER, cancelable: true }));
  window.removeEventListener(ANSWER, receive);
  return { isHeard, answer };
}

/** The role and name that a custom element gave itself, as the hook in the page's world reports them. */
export function readInternals(element: Element): Internals | undefined {
  const { answer } = ask(element);
  if (typeof answer !== 'string') return undefined;
  const [role = '', ariaLabel = ''] = answer.split('\0', 2);
  return { role, ariaLabel };
}

/** False in a tab that was opened before the extension was installed. */
export function hasInternalsHook(): boolean {
  return ask(window).isHeard;
}
