import { originOf } from '../../audit/page-address';
import { isSamePlace } from '../../audit/place';
import type { Verdict } from '../../audit/stored';
import { rulingLookup, type RulingLookup, type VerdictChange } from '../../audit/verdict';
import { identityOf, type Identity } from '../../engine/model/identity';
import { verdictKey, verdictsPrefix } from './record-keys';
import type { Records } from './records';

function applyChange(verdict: Verdict, change: VerdictChange): Verdict {
  if (!('except' in change || 'include' in change)) return { ...verdict, ...change };
  const place = 'except' in change ? change.except : change.include;
  const others = verdict.exceptions.filter((exception) => !isSamePlace(exception, place));
  const added = 'except' in change ? [{ ...place, decision: change.decision }] : [];
  return { ...verdict, exceptions: [...others, ...added] };
}

export async function changeVerdict(
  records: Records,
  url: string,
  control: Identity,
  change: VerdictChange,
): Promise<void> {
  const origin = originOf(url);
  const blank = { origin, control: identityOf(control), decision: null, note: '', exceptions: [] };
  const update = (stored: Verdict | undefined): Verdict | undefined => {
    const verdict = applyChange({ ...blank, ...stored, updatedAt: new Date().toISOString() }, change);
    return verdict.decision || verdict.note || verdict.exceptions.length > 0 ? verdict : undefined;
  };
  await records.change([[await verdictKey(origin, control), update]]);
}

export async function rulingsFor(records: Records, url: string): Promise<RulingLookup> {
  return rulingLookup((await records.readAll(await verdictsPrefix(originOf(url)))).values);
}
