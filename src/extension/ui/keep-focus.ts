/** When the focused control is removed, focus goes to the list or the Scan button instead of being lost. */
export function keepFocus(): void {
  let focused: Element | undefined;
  document.addEventListener('focusin', ({ target }) => (focused = target as Element));
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body || !document.hasFocus()) return;
    (document.querySelector<HTMLElement>('[role=listbox]') ?? document.querySelector<HTMLElement>('.primary'))?.focus();
  }).observe(document.body, { childList: true, subtree: true });
}
