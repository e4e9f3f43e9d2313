import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { problemSentence } from '../problem-sentence';
import { Button } from './button';
import { useStore, useTranslator } from './store-context';

export function FeedbackBar(): VNode {
  const t = useTranslator();
  const store = useStore();
  const problem = store.problem.value;
  const status = store.status.value;
  // A new node each time, so that saying the same thing twice is announced twice.
  const said = useRef({ status, times: 0 });
  if (said.current.status !== status) said.current = { status, times: said.current.times + 1 };
  return (
    <footer>
      <div class={problem ? 'notice fail problem' : undefined}>
        <div role="alert">{problem && problemSentence(t, problem)}</div>
        {problem && (
          <Button icon={X} isIconOnly class="quiet" onClick={() => (store.problem.value = undefined)}>
            {t('dismiss')}
          </Button>
        )}
      </div>
      <div class="status" role="status">
        <span key={said.current.times}>{status?.(t)}</span>
      </div>
    </footer>
  );
}
