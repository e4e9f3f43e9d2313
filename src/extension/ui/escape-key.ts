import type { App } from './state/app';

/** Closes the innermost thing that is open, and says whether there was one. */
function closeInnermost({ page }: App): boolean {
  const layer = document.querySelector<HTMLElement>(':popover-open, dialog[open]');
  const isInNote = document.activeElement instanceof HTMLTextAreaElement;
  const hadBoxes = page.showsAllBoxes.value;
  if (layer instanceof HTMLDialogElement) layer.close();
  else if (layer) layer.hidePopover();
  else if (isInNote) document.querySelector<HTMLElement>('[role=listbox]')?.focus();
  else page.dismiss();
  return layer !== null || isInNote || hadBoxes;
}

/** In the capture phase, ahead of DevTools, which takes every Escape for toggling its drawer. */
export function handleEscape(app: App): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing || !closeInnermost(app)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('keydown', onKeyDown, true);
}
