import type { Screenshot } from '../../audit/format/stored';
import { keyOf } from '../../audit/match/trace';
import { digestOf } from '../../engine/model/clues';
import type { Identity } from '../../engine/model/identity';
import { screenshotsKey, type Scope } from './keys';
import type { Key, Records } from './records';

export const screenshotKey = (scope: Scope, { url, control, id }: Screenshot): Key<Screenshot> =>
  screenshotsKey(scope, url, digestOf(keyOf(control)), id);

/** Those of one identity on these pages, the latest first. */
export async function screenshotsOf(
  records: Records,
  scope: Scope,
  urls: string[],
  control: Identity,
): Promise<Screenshot[]> {
  const found = await Promise.all(
    urls.map((url) => records.readAll(screenshotsKey(scope, url, digestOf(keyOf(control))))),
  );
  return found.flat().toSorted((first, second) => second.takenAt.localeCompare(first.takenAt));
}
