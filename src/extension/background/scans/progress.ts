import { notify } from '../../messages/notices';

const PROGRESS_EVERY_MS = 200;

/** Tells the open panels, now and then, how many controls a scan has found. */
export function progressReporter(tabId: number): (controls: number) => void {
  let reportedAt = Date.now();
  return (controls) => {
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = Date.now();
    notify({ type: 'progress', tabId, controls });
  };
}
