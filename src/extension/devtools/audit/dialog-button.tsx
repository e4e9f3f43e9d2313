import { useSignal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, TargetedSubmitEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/components/button';
import { useTranslator } from '../../ui/components/store-context';

interface Props {
  icon: LucideIcon;
  text: string;
  class?: string;
  question: string;
  /** Of the button that goes ahead. */
  answer: string;
  /** Gives the dialog's fields, once it opens. */
  fields?(): ComponentChildren;
  onConfirm(values: FormData): void;
}

function Dialog({ question, answer, fields, onConfirm, onClose }: Props & { onClose(): void }): VNode {
  const t = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const confirm = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    dialog.current?.close();
    onConfirm(new FormData(event.currentTarget));
  };
  return (
    <dialog ref={dialog} aria-labelledby={questionId} onClose={onClose}>
      <form onSubmit={confirm}>
        <p id={questionId}>{question}</p>
        {fields?.()}
        <div class="actions">
          <Button onClick={() => dialog.current?.close()}>{t('cancel')}</Button>
          <Button class="primary" type="submit">
            {answer}
          </Button>
        </div>
      </form>
    </dialog>
  );
}

/** A button that asks before it acts. */
export function DialogButton(props: Props): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <Button icon={props.icon} class={props.class} onClick={() => (isOpen.value = true)}>
        {props.text}
      </Button>
      {isOpen.value && <Dialog {...props} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
