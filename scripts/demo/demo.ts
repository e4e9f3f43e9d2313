import { readFileSync } from 'node:fs';
import type { Site } from '../browser/site';

/** Publishes the page that shows every outcome, reason and advisory, and returns its URL. */
export function publishDemo(site: Site): string {
  const document = readFileSync(new URL('demo.html', import.meta.url), 'utf8');
  const payment = '<button style="font: 16px system-ui" aria-label="Submit order">Pay now</button>';
  return site.publish({ document, frames: { payment } }, '/demo/');
}
