import { newPage, roundOf, urlsOf, type Answer, type AuditPage, type PageFacts } from '../../audit/format/stored';
import { mergePages } from '../../audit/merge';
import { addScan, type PageScan } from '../../audit/record';
import type { Lookalikes } from '../../engine/scan/lookalikes';
import { Problem } from '../messages/problem';
import { auditById } from './audits';
import { timeAfter } from './clock';
import { pagesKey, screenshotsKey } from './keys';
import { dropPage, headOf, putPage, readPage } from './pages';
import type { Records } from './records';

// What scans and people do to an audit's pages.

function orGone<Page>(page: Page | undefined): Page {
  if (!page) throw new Problem('PAGE_GONE');
  return page;
}

/** With `isAfresh`, what the page had from this round is dropped. Earlier rounds stay, and so does its name. */
export function recordScan(
  records: Records,
  auditId: string,
  scan: PageScan,
  { lookalikes, isAfresh }: { lookalikes?: Lookalikes; isAfresh?: boolean },
): Promise<void> {
  return records.inTurn(async (changes) => {
    const round = roundOf(await auditById(records, auditId));
    const page = (await readPage(records, auditId, scan.url)) ?? newPage(scan.url);
    if (isAfresh) await dropPage(records, changes, auditId, page.url);
    putPage(changes, auditId, addScan(isAfresh ? withoutRound(page, round) : page, scan, round, lookalikes));
  });
}

function withoutRound(page: AuditPage, round: number): AuditPage {
  const earlier = <Item extends { round: number }>(items: Item[]): Item[] => items.filter((item) => item.round < round);
  const controls = page.controls.map(({ sightings, answers }) => ({ sightings: earlier(sightings), answers }));
  return {
    ...page,
    isSignedOff: false,
    signedAt: page.signedAt && timeAfter(page.signedAt),
    visits: earlier(page.visits),
    controls: controls.filter(({ sightings }) => sightings.length > 0),
  };
}

function changeFacts(
  records: Records,
  auditId: string,
  url: string,
  change: (page: PageFacts) => Partial<PageFacts>,
): Promise<void> {
  return records.inTurn(async (changes) => {
    const head = orGone(await headOf(records, auditId, url));
    changes.put(pagesKey(auditId, head.url), { ...head, ...change(head), revision: crypto.randomUUID() });
  });
}

export const renamePage = (records: Records, auditId: string, url: string, name: string): Promise<void> =>
  changeFacts(records, auditId, url, ({ namedAt }) => ({ name, namedAt: timeAfter(namedAt) }));

export const signPageOff = (records: Records, auditId: string, url: string, isSignedOff: boolean): Promise<void> =>
  changeFacts(records, auditId, url, ({ signedAt, visits }) => ({
    isSignedOff,
    signedAt: timeAfter(signedAt, ...visits.map(({ scannedAt }) => scannedAt)),
  }));

export function removePage(records: Records, auditId: string, url: string): Promise<void> {
  return records.inTurn(async (changes) => {
    const head = orGone(await headOf(records, auditId, url));
    await dropPage(records, changes, auditId, head.url);
    for (const own of urlsOf(head)) changes.remove(...(await records.keys(screenshotsKey(auditId, own))));
  });
}

/** The result keeps the name of the page that was merged into. Nobody has signed it off. */
export function mergeInto(records: Records, auditId: string, url: string, intoUrl: string): Promise<void> {
  return records.inTurn(async (changes) => {
    const [kept, added] = [
      orGone(await readPage(records, auditId, intoUrl)),
      orGone(await readPage(records, auditId, url)),
    ];
    if (kept.url === added.url) return;
    await dropPage(records, changes, auditId, added.url);
    const [namedAt, signedAt] = [timeAfter(kept.namedAt, added.namedAt), timeAfter(kept.signedAt, added.signedAt)];
    putPage(changes, auditId, mergePages({ ...kept, namedAt, isSignedOff: false, signedAt }, added));
  });
}

/** Says of a control that did not fail in its page's last round whether it is fixed. */
export function answerFor(
  records: Records,
  auditId: string,
  url: string,
  index: number,
  answer: Answer['answer'],
): Promise<void> {
  return records.inTurn(async (changes) => {
    const page = orGone(await readPage(records, auditId, url));
    const { sightings, answers } = orGone(page.controls[index]);
    const round = page.visits.at(-1)?.round ?? 0;
    // A "fixed" from an earlier round would outlast this one's answer.
    const rounds = new Set([
      ...answers
        .filter((given) => given.answer === 'fixed' && given.round > (sightings.at(-1)?.round ?? 0))
        .map((given) => given.round),
      round,
    ]);
    const at = timeAfter(...answers.map((given) => given.at), ...sightings.map(({ lastSeenAt }) => lastSeenAt));
    const given = [
      ...answers.filter((other) => !rounds.has(other.round)),
      ...[...rounds].map((one) => ({ round: one, answer, at })),
    ];
    putPage(changes, auditId, { ...page, controls: page.controls.with(index, { sightings, answers: given }) });
  });
}
