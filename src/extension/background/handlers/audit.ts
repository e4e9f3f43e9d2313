import { keyOf } from '../../../audit/match/trace';
import { originOf } from '../../../audit/page-address';
import { isNoteworthy, isUnfixed, type ReviewedFinding } from '../../../audit/review';
import type { Status } from '../../../audit/status';
import { notify } from '../../messages/notices';
import type { RequestType } from '../../messages/requests';
import { overviewOf, pagesWith, reviewStoredPage } from '../../storage/overview';
import { answerFor, mergeInto, removePage, renamePage, signPageOff } from '../../storage/page-changes';
import { headOf } from '../../storage/pages';
import type { Records } from '../../storage/records';
import { catchUpWithWatches, restartRecordings } from '../announce';
import { withTab, type Handlers } from './handler';

/** What a person has to answer comes first, and stays there once it is answered. */
const ORDER: Status[] = ['notSeen', 'new', 'stillThere', 'fixed'];
const rankOf = ({ status, answer, outcome }: ReviewedFinding): number =>
  answer ? 0 : outcome === 'pass' && status !== 'fixed' ? ORDER.length : ORDER.indexOf(status);

function changingPages<Request>(
  change: (records: Records, payload: Request) => Promise<void>,
): (tabId: number, payload: Request) => Promise<void> {
  return withTab(async ({ records }, payload) => {
    await change(records, payload);
    notify({ type: 'pagesChanged', isPrivate: records.isPrivate });
  });
}

/** An audit's pages. */
export const AUDIT_HANDLERS = {
  overview: withTab(({ records }, { auditId }) => overviewOf(records, auditId)),

  pageFindings: withTab(async ({ records }, { auditId, url, count }) => {
    const findings = (await reviewStoredPage(records, auditId, url))?.findings.filter(isNoteworthy) ?? [];
    return { findings: findings.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, count), total: findings.length };
  }),

  statusOf: withTab(async ({ records }, { auditId, url, id, control }) => {
    const page = await reviewStoredPage(records, auditId, url);
    const key = page?.stored.controls.findIndex(({ sightings }) =>
      sightings.some(({ finding }) => finding.id === id && keyOf(finding) === keyOf(control)),
    );
    return (page?.isRetested && page.findings.find((reviewed) => reviewed.key === key)?.status) || null;
  }),

  placesOf: withTab(async ({ records }, { auditId, url, control, listedUrls, count }) => {
    const listed = await Promise.all(listedUrls.map(async (one) => (await headOf(records, auditId, one))?.url));
    const pages = (await pagesWith(records, auditId, originOf(url), control)).filter(([own]) => !listed.includes(own));
    const places: ReviewedFinding[] = [];
    let total = 0;
    for (const [own, known] of pages) {
      const page = places.length < count ? await reviewStoredPage(records, auditId, own) : undefined;
      const found = page?.findings.filter((reviewed) => reviewed.identity === keyOf(control) && isUnfixed(reviewed));
      places.push(...(found ?? []).slice(0, count));
      total += found?.length ?? known;
    }
    return { places: places.slice(0, count), total };
  }),

  renamePage: changingPages((records, { auditId, url, name }) => renamePage(records, auditId, url, name)),
  signOff: changingPages((records, { auditId, url, isSignedOff }) => signPageOff(records, auditId, url, isSignedOff)),
  mergePage: changingPages((records, { auditId, url, intoUrl }) => mergeInto(records, auditId, url, intoUrl)),
  answer: changingPages((records, { auditId, url, key, answer }) => answerFor(records, auditId, url, key, answer)),
  removePage: changingPages(async (records, { auditId, url }) => {
    await catchUpWithWatches(records);
    await restartRecordings(records);
    await removePage(records, auditId, url);
  }),
} satisfies Partial<Handlers<RequestType>>;
