import { remarksOn } from '../../../audit/format/backup';
import { newAudit, roundOf, type Audit, type AuditPage, type Remarks } from '../../../audit/format/stored';
import { reviewPage } from '../../../audit/review';
import { verdictsOf } from '../../../audit/verdict';
import type { ExportDocument } from '../../../report/document';
import { Problem } from '../../messages/problem';
import type { Source } from '../../messages/requests';
import type { Store } from './store';

export async function readSource(
  { backend }: Store,
  source: Source,
): Promise<Remarks & { audit?: Audit; pages: AuditPage[] }> {
  const parts = await backend.read(source);
  return {
    audit: parts.find((part) => 'audit' in part)?.audit,
    pages: parts.flatMap((part) => ('page' in part ? part.page : [])),
    verdicts: parts.flatMap((part) => ('verdicts' in part ? part.verdicts : [])),
    screenshots: parts.flatMap((part) => ('screenshot' in part ? part.screenshot : [])),
  };
}

/** The active audit, or the tab's list without one. */
export function exportedSource({ activeAuditId }: Store): Source {
  return activeAuditId.value ? { auditId: activeAuditId.value } : 'list';
}

/** Remarks on controls that its pages do not have stay out of a file that goes to a client, unless `hasAllRemarks`. */
export async function readDocument(store: Store, source: Source, hasAllRemarks = false): Promise<ExportDocument> {
  const read = await readSource(store, source);
  const exportedAt = new Date().toISOString();
  const [first] = read.pages;
  if (!read.audit && !first) throw new Problem('NOTHING_TO_EXPORT');
  // The list is exported as an audit that was never stored.
  const audit = read.audit ?? newAudit(crypto.randomUUID(), first?.title || (first?.url ?? ''), exportedAt);
  const { verdicts, screenshots } = hasAllRemarks ? read : remarksOn(read.pages, read);
  const byKey = verdictsOf(verdicts);
  return {
    t: store.translator.value,
    audit,
    pages: read.pages.map((page) => reviewPage(page, byKey, roundOf(audit))),
    verdicts,
    screenshots,
    exportedAt,
    version: store.backend.version,
  };
}
