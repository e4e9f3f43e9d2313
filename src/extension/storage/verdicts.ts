import { backUpVerdict } from '../../audit/format/backup';
import type { Verdict } from '../../audit/format/stored';
import { originOf } from '../../audit/page-address';
import { changeVerdict, newVerdict, verdictKey, type VerdictChange, type Verdicts } from '../../audit/verdict';
import type { Identity } from '../../engine/model/identity';
import { activeScope, auditById } from './audits';
import { timeAfter } from './clock';
import { verdictsKey, type Scope } from './keys';
import type { Records } from './records';

export const activeVerdicts = async (records: Records): Promise<Verdicts> =>
  records.kept(verdictsKey(await activeScope(records)));

export function storeVerdictChange(
  records: Records,
  scope: Scope,
  url: string,
  control: Identity,
  change: VerdictChange,
): Promise<Verdict> {
  return records.inTurn(async (changes) => {
    if (scope) await auditById(records, scope);
    const blank = newVerdict(originOf(url), control);
    const stored = (await records.kept(verdictsKey(scope))).get(verdictKey(blank)) ?? blank;
    const verdict = changeVerdict(stored, change, timeAfter(backUpVerdict(stored).updatedAt));
    changes.put(verdictsKey(scope, verdictKey(verdict)), verdict);
    return verdict;
  });
}
