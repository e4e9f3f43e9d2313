import { replaceSecrets, withoutTracking, type Secret } from '../engine/model/secrets';

/** What stands in for a secret in a stored address. */
const MARK = /^~[\da-f]{8}$/;
/** Format 1 ended an address with a 16-bit hash of its secrets, which helps to guess them. */
const WEAK_MARK = /#~[\da-f]{4}$/;

/** Gives eight hexadecimal digits for a secret. They must tell nothing about it without a key that is never exported. */
export type Marker = (secret: Secret) => Promise<string>;

/** The address under which a page is stored. Pages that differ only in a secret differ in its mark. */
export async function pageAddress(address: string, markOf: Marker): Promise<string> {
  const weakMark = WEAK_MARK.exec(address)?.[0];
  const url = withoutTracking(address.replace(WEAK_MARK, '')).toWellFormed();
  const secrets: Secret[] = [];
  replaceSecrets(url, (secret) => (secrets.push(secret), ''));
  const marks = await Promise.all(
    secrets.map(async (secret) => (MARK.test(secret.value) ? secret.value : `~${await markOf(secret)}`)),
  );
  const marked = replaceSecrets(url, () => marks.shift() ?? '');
  return weakMark ? `${marked}#~${await markOf({ value: weakMark, isGuessable: false })}` : marked;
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
