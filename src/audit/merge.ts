import { urlsOf, type Audit, type AuditPage, type Exception, type Opinion, type Verdict } from './format/stored';
import { addControls, joinVisits, union } from './record';

// Two copies of an audit become one. What was seen adds up, and of each thing that a person can change, the later
// change stands.

const later = <T>(first: T, second: T, timeOf: (value: T) => string): T =>
  timeOf(second) > timeOf(first) ? second : first;

function mergeOpinions(first: Opinion, second: Opinion): Opinion {
  const { decision, decidedAt } = later(first, second, (opinion) => opinion.decidedAt);
  const { note, notedAt } = later(first, second, (opinion) => opinion.notedAt);
  return { decision, decidedAt, note, notedAt };
}

export function mergeVerdicts(stored: Verdict, imported: Verdict): Verdict {
  // An exception that is made again gets a new id, so a removal is always the later change.
  const removed = new Map([...stored.removedExceptions, ...imported.removedExceptions].map((one) => [one.id, one]));
  const exceptions = new Map<string, Exception>();
  for (const exception of [...stored.exceptions, ...imported.exceptions]) {
    const known = exceptions.get(exception.id) ?? exception;
    if (!removed.has(exception.id)) exceptions.set(exception.id, { ...known, ...mergeOpinions(known, exception) });
  }
  return {
    ...stored,
    ...mergeOpinions(stored, imported),
    exceptions: [...exceptions.values()],
    removedExceptions: [...removed.values()],
  };
}

/** The result has the first page's address. Also for two pages of one audit that a person says are one. */
export function mergePages(kept: AuditPage, added: AuditPage): AuditPage {
  const { name, namedAt } = later(kept, added, (page) => page.namedAt);
  const { isSignedOff, signedAt } = later(kept, added, (page) => page.signedAt);
  return {
    url: kept.url,
    otherUrls: union(urlsOf(kept), urlsOf(added)).slice(1),
    title: kept.title || added.title,
    name,
    namedAt,
    isSignedOff,
    signedAt,
    visits: joinVisits(kept.visits, added.visits),
    controls: addControls(kept.controls, added.controls),
  };
}

export function mergeAudits(stored: Audit, imported: Audit): Audit {
  // Whoever imports a colleague's work still signs their own report.
  const auditor = stored.auditor || imported.auditor;
  return {
    ...stored,
    auditor,
    retests: [...stored.retests, ...imported.retests.slice(stored.retests.length)],
  };
}
