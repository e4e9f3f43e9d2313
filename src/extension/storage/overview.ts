import { roundOf, urlsOf, type Verdict } from '../../audit/format/stored';
import { keyOf } from '../../audit/match/trace';
import { originOf } from '../../audit/page-address';
import { reviewPage, type ReviewedPage } from '../../audit/review';
import { repeatedComponents } from '../../audit/summary';
import { digestOf } from '../../engine/model/clues';
import type { Identity } from '../../engine/model/identity';
import type { Overview } from '../messages/requests';
import { auditById, isRoundBegun } from './audits';
import { pagesKey, verdictsKey } from './keys';
import { readPage } from './pages';
import type { Records } from './records';
import { summariesOf } from './summaries';

const MOST_COMPONENTS = 200;

/** A panel asks about one page again and again, as its selection moves. */
const lastReviewed = new WeakMap<Records, { key: string; page: ReviewedPage | undefined }>();

export async function reviewStoredPage(
  records: Records,
  auditId: string,
  url: string,
): Promise<ReviewedPage | undefined> {
  const [key, last] = [`${records.writes} ${auditId} ${url}`, lastReviewed.get(records)];
  if (last?.key === key) return last.page;
  const stored = await records.inTurn(() => readPage(records, auditId, url));
  const page =
    stored && reviewPage(stored, await records.kept(verdictsKey(auditId)), roundOf(await auditById(records, auditId)));
  lastReviewed.set(records, { key, page });
  return page;
}

/** The pages of an origin that have controls of this identity, and how many each has. */
export async function pagesWith(
  records: Records,
  auditId: string,
  origin: string,
  control: Identity,
): Promise<[url: string, count: number][]> {
  const digest = digestOf(keyOf(control));
  return [...(await records.kept(pagesKey(auditId))).values()]
    .filter((head) => head.identities[digest] && urlsOf(head).some((url) => originOf(url) === origin))
    .map((head) => [head.url, head.identities[digest] ?? 0]);
}

/** The verdicts that were given outside any audit on controls that this one has, and has no verdict on. */
export async function adoptableVerdicts(records: Records, auditId: string): Promise<Verdict[]> {
  const own = await records.kept(verdictsKey(auditId));
  const adoptable: Verdict[] = [];
  for (const [key, verdict] of await records.kept(verdictsKey(null))) {
    const isGiven = verdict.decision || verdict.note || verdict.exceptions.length > 0;
    if (isGiven && !own.has(key) && (await pagesWith(records, auditId, verdict.origin, verdict.control)).length > 0)
      adoptable.push(verdict);
  }
  return adoptable;
}

export async function overviewOf(records: Records, auditId: string): Promise<Overview> {
  const audit = await auditById(records, auditId);
  const summaries = await summariesOf(records, auditId, roundOf(audit));
  const components = repeatedComponents(summaries);
  return {
    auditId,
    pages: summaries.map(({ result }) => result).toSorted((first, second) => first.url.localeCompare(second.url)),
    components: components.slice(0, MOST_COMPONENTS),
    moreComponents: Math.max(0, components.length - MOST_COMPONENTS),
    isRoundBegun: await isRoundBegun(records, audit),
    adoptableVerdicts: (await adoptableVerdicts(records, auditId)).length,
  };
}
