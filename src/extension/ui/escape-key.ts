import { dismissOverlay } from './state/highlighting';
import type { Store } from './state/store';

/** Closes the innermost thing that is open, and says whether there was one. */
function closeInnermost(store: Store): boolean {
  const layer = document.querySelector<HTMLElement>(':popover-open, dialog[open]');
  const isInNote = document.activeElement instanceof HTMLTextAreaElement;
  const hadBoxes = store.showsAllBoxes.value;
  if (layer instanceof HTMLDialogElement) layer.close();
  else if (layer) layer.hidePopover();
  else if (isInNote) document.querySelector<HTMLElement>('[role=listbox]')?.focus();
  else dismissOverlay(store);
  return layer !== null || isInNote || hadBoxes;
}

/** In the capture phase, ahead of DevTools, which takes every Escape for toggling its drawer. */
export function handleEscape(store: Store): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing || !closeInnermost(store)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('keydown', onKeyDown, true);
}
