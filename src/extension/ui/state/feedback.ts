import { problemData } from '../../messages/problem';
import type { Phrase, Store } from './store';

export const SLOW_AFTER_MS = 250;

export function say({ status }: Store, phrase: Phrase | undefined): void {
  status.value = phrase;
}

/** Runs something that the user asked for, and shows the problem if it fails. Resolves to whether it worked. */
export async function attempt({ problem, status }: Store, action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    // What was said of the last action must not be taken for this one's.
    status.value = undefined;
    problem.value = problemData(error);
    return false;
  }
}

/** As `attempt`, for what can take seconds. It says that it is at work once that is no longer obvious. */
export async function attemptLong(store: Store, action: () => Promise<unknown>): Promise<boolean> {
  const working: Phrase = (t) => t('working');
  store.problem.value = undefined;
  say(store, undefined);
  const timer = setTimeout(() => say(store, working), SLOW_AFTER_MS);
  const hasWorked = await attempt(store, action);
  clearTimeout(timer);
  if (store.status.value === working) say(store, undefined);
  return hasWorked;
}
