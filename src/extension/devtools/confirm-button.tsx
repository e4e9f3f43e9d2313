import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Button } from '../ui/components/button';
import { useTranslator } from '../ui/components/store-context';

interface Props {
  children: string;
  question: string;
  onConfirm(): void;
}

/** A button that deletes something, once the user has said so twice. */
export function ConfirmButton({ children, question, onConfirm }: Props): VNode {
  const t = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  const confirm = (): void => {
    dialog.current?.close();
    onConfirm();
  };
  return (
    <>
      <Button icon={Trash2} onClick={() => dialog.current?.showModal()}>
        {children}
      </Button>
      <dialog ref={dialog} aria-labelledby={questionId}>
        <p id={questionId}>{question}</p>
        <div class="actions">
          <Button onClick={() => dialog.current?.close()}>{t('cancel')}</Button>
          <Button class="primary" onClick={confirm}>
            {t('delete')}
          </Button>
        </div>
      </dialog>
    </>
  );
}
