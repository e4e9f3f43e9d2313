import type { Verdict } from '../../audit/format/stored';
import { keyOf } from '../../audit/match/trace';
import { reviewPage } from '../../audit/review';
import { summaryOf, type PageSummary } from '../../audit/summary';
import { digestOf } from '../../engine/model/clues';
import { AUDITS, pagesKey, summariesKey, verdictsKey, type PageHead } from './keys';
import { readPage } from './pages';
import type { Records } from './records';

// Each page's summary is stored, and worked out again only when the page or a verdict on it has changed.

/** All of a verdict that a summary depends on. */
const gistOf = ({ origin, decision, note, exceptions }: Verdict): string =>
  [origin, decision, !note, ...exceptions.map((exception) => exception.id + exception.decision)].join();

export async function summariesOf(records: Records, auditId: string, round: number): Promise<PageSummary[]> {
  // A copy, so that a verdict which is given meanwhile cannot get into a summary without being in its basis.
  const verdicts = new Map(await records.kept(verdictsKey(auditId)));
  const byIdentity = Map.groupBy(verdicts.values(), ({ control }) => digestOf(keyOf(control)));
  const basisOf = ({ revision, identities }: PageHead): string => {
    const gists = Object.keys(identities).flatMap(
      (digest) => byIdentity.get(digest)?.map((one) => digest + gistOf(one)) ?? [],
    );
    return `${revision} ${digestOf(gists.join())}`;
  };
  const [stored, heads] = await Promise.all([records.kept(summariesKey(auditId)), records.kept(pagesKey(auditId))]);
  const fresh: (PageSummary & { basis: string })[] = [];

  async function summaryFor(head: PageHead): Promise<PageSummary | undefined> {
    const basis = basisOf(head);
    if (stored.get(head.url)?.basis === basis) return stored.get(head.url);
    const page = await records.inTurn(() => readPage(records, auditId, head.url));
    if (page?.url !== head.url) return undefined;
    fresh.push({ ...summaryOf(reviewPage(page, verdicts, round)), basis });
    return fresh.at(-1);
  }

  const summaries: PageSummary[] = [];
  for (const head of Array.from(heads.values())) {
    const summary = await summaryFor(head);
    // A new round changes nothing else of a page.
    const isRetested = head.visits.some((visit) => visit.round >= round);
    if (summary) summaries.push({ ...summary, result: { ...summary.result, isRetested } });
  }
  // They can be worked out again, so a full disk need not keep the overview from showing.
  await records
    .inTurn((changes) => {
      for (const one of fresh) if (heads.has(one.result.url)) changes.put(summariesKey(auditId, one.result.url), one);
    })
    .catch(() => undefined);
  return summaries;
}

/** For when the extension has been updated, and may count differently. */
export function dropSummaries(records: Records): Promise<void> {
  return records.inTurn(async (changes) => {
    for (const auditId of (await records.kept(AUDITS)).keys())
      changes.remove(...(await records.keys(summariesKey(auditId))));
  });
}
