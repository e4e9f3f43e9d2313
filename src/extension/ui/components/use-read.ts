import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { unlessAuditGone } from '../../messages/problem';
import { attempt } from '../state/feedback';
import { useStore } from './store-context';

/** Reads something about `subject` from the background, and again when an input changes. What was read of another subject is never given. */
export function useRead<Value>(read: () => Promise<Value>, subject: unknown, inputs: unknown[]): Value | undefined {
  const store = useStore();
  const last = useSignal<{ subject: unknown; value: Value } | undefined>(undefined);
  useEffect(() => {
    let isCurrent = true;
    void attempt(store, async () => {
      const value = await read().catch(unlessAuditGone);
      if (isCurrent && value !== undefined) last.value = { subject, value };
    });
    return () => void (isCurrent = false);
  }, [subject, ...inputs]);
  return last.value?.subject === subject ? last.value?.value : undefined;
}
