import type { Screenshot } from '../../audit/stored';
import { identityKey, type Identity } from '../../engine/model/identity';
import type { Key } from './records';

/** Labels and URLs can be of any length and hold any character, so keys hold their digests. */
async function digest(text: string): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)), 0, 12);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Version 1 had the reason in a control's identity. The mark tells today's keys from those. */
const IDENTITY_MARK = 'v2-';

export const isOfVersion1 = (key: Key<'verdict' | 'screenshot'>): boolean =>
  !key.split(':')[2]?.startsWith(IDENTITY_MARK);

export const auditKey = (auditId: string): Key<'audit'> => `audit:${auditId}:`;
export const pagesPrefix = (auditId: string): Key<'page'> => `page:${auditId}:`;
export const screenshotsPrefix = (auditId: string | null): Key<'screenshot'> => `screenshot:${auditId ?? ''}:`;
export const verdictsPrefix = async (origin: string): Promise<Key<'verdict'>> => `verdict:${await digest(origin)}:`;

export async function verdictKey(origin: string, control: Identity): Promise<Key<'verdict'>> {
  return `${await verdictsPrefix(origin)}${IDENTITY_MARK}${await digest(identityKey(control))}`;
}

export async function pageKey(auditId: string, url: string): Promise<Key<'page'>> {
  return `${pagesPrefix(auditId)}${await digest(url)}`;
}

/** What the screenshots of one page's identical controls start with. */
export async function controlScreenshotsPrefix(
  auditId: string | null,
  url: string,
  control: Identity,
): Promise<Key<'screenshot'>> {
  return `${screenshotsPrefix(auditId)}${IDENTITY_MARK}${await digest(`${url}\n${identityKey(control)}`)}:`;
}

export async function screenshotKey({
  auditId,
  url,
  control,
  occurrence,
  total,
  selector,
}: Screenshot): Promise<Key<'screenshot'>> {
  return `${await controlScreenshotsPrefix(auditId, url, control)}${await digest(`${occurrence}/${total} ${selector}`)}`;
}
