import { redact } from '../engine/model/secrets';
import { hashOf } from '../engine/model/text';

const PAGE_MARK = /#~[\da-f]{4}$/;

/** Sixteen bits: enough to tell pages apart, and too few to give a value away. */
function markOf(values: string[]): string {
  const hash = hashOf(values.join('&'));
  return `#~${(((hash >>> 16) ^ hash) & 0xffff).toString(16).padStart(4, '0')}`;
}

/**
 * The address under which a page is stored. A fragment counts only where it is a route.
 * Pages that differ only in a dropped value which may be no secret get a mark, so that they are not taken for one.
 */
export function pageAddress(url: string): string {
  const { redacted, doubtfulValues } = redact(url.replace(PAGE_MARK, '').replace(/^([^#]*)#(?![/!]).*$/, '$1'));
  return redacted + (doubtfulValues.length > 0 ? markOf(doubtfulValues) : (PAGE_MARK.exec(url)?.[0] ?? ''));
}

/** Browsers give a page without a title its address instead, secrets and all. */
export function ownTitle(title: string, url: string): string {
  const start = /^[^\s?#;]*[/.:][^\s?#;]*/.exec(title)?.[0].slice(0, 12);
  return start && url.includes(start) && (/[?#;=]/.test(title) || !title.includes(' ')) ? '' : title;
}

/** Verdicts apply across an origin. Local files have none, so they share one. */
export function originOf(url: string): string {
  const origin = URL.parse(url)?.origin ?? 'null';
  return origin === 'null' ? url.slice(0, url.indexOf(':') + 1) : origin;
}
