import type { Client } from '../../messages/requests';
import { TabFrames } from '../frames/tab-frames';

/** A popup can cover its own highlight, so that stays a moment after the popup has closed. */
const POPUP_HIGHLIGHT_LINGERS_MS = 3000;

/** Takes down what a panel or popup that has closed left in its tab. */
export async function cleanUpAfter(client: Client, tabId: number): Promise<void> {
  const frames = new TabFrames(tabId);
  // Settled, since the tab may be what closed.
  await Promise.allSettled(
    client === 'popup'
      ? [frames.askAll('endHighlight', POPUP_HIGHLIGHT_LINGERS_MS)]
      : [frames.askAll('stopWatch'), frames.askAll('clearOverlay'), frames.askAll('undoAllFixes')],
  );
}
