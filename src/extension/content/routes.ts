import { sessionHistory } from '../../engine/scan/in-frame/address';
import { reportToBackground } from '../messages/frame-events';
import { state } from './document';
import { isOverlayNode } from './overlay/overlay-layer';

let reported: string | undefined;
let isJump = false;

function report(): void {
  const viewing = state.viewing();
  if (!viewing || viewing.address === reported) return;
  reported = viewing.address;
  void reportToBackground({ type: 'addressChanged', viewing });
}

const isOurs = ({ addedNodes, removedNodes }: MutationRecord): boolean =>
  [...addedNodes, ...removedNodes].some(isOverlayNode);

/** A jump to a fragment that names no element is to a route if the page then changes. */
const contentChanges = new MutationObserver((records) => {
  if (records.every(isOurs)) return;
  contentChanges.disconnect();
  state.address.contentChanged();
  report();
});

function onEntryChange(): void {
  contentChanges.disconnect();
  if (isJump && state.address.awaitContent())
    contentChanges.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  report();
}

/** The browser tells of a new document, but only the page knows whether a new URL is another page. */
export function reportRouteChanges(): void {
  if (window !== window.top) return;
  reported = state.viewing()?.address;
  sessionHistory?.addEventListener(
    'navigate',
    (event) => (isJump = (event as Event & { hashChange: boolean }).hashChange),
  );
  sessionHistory?.addEventListener('currententrychange', onEntryChange);
  // By then the page has shown the panel that the fragment names.
  window.addEventListener('hashchange', () => setTimeout(report));
}
