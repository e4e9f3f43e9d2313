import { reportToBackground } from '../messages/frame-events';

let stop: AbortController | undefined;

/** The browser clears a badge when a new document loads, but not when the page only changes its address. */
export function reportRouteChanges(): void {
  const from = document.URL;
  stop?.abort();
  stop = new AbortController();
  // Older versions of Firefox have no Navigation API.
  (globalThis as { navigation?: EventTarget }).navigation?.addEventListener(
    'currententrychange',
    async () => {
      const listening = stop;
      if (document.URL !== from && (await reportToBackground({ type: 'addressChanged', from, to: document.URL })))
        listening?.abort();
    },
    { signal: stop.signal },
  );
}
