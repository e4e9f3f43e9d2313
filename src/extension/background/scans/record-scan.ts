import { newPage, urlsOf } from '../../../audit/format/stored';
import type { Current } from '../../../audit/list/list';
import { originOf } from '../../../audit/page-address';
import { lookalikeQuery } from '../../../audit/lookalike-query';
import type { Seen } from '../../../audit/match/trace';
import type { PageScan } from '../../../audit/record';
import { verdictKey } from '../../../audit/verdict';
import { TOP_FRAME } from '../../../engine/model/ids';
import { findLookalikes, type Lookalikes } from '../../../engine/scan/lookalikes';
import { notify } from '../../messages/notices';
import { verdictsKey } from '../../storage/keys';
import { recordScan } from '../../storage/page-changes';
import { readPage } from '../../storage/pages';
import type { Tab } from '../tabs/tab';

async function lookAround(tab: Tab, auditId: string, scan: PageScan, shown: Current): Promise<Lookalikes | undefined> {
  const { records } = tab;
  const page = (await readPage(records, auditId, scan.url)) ?? newPage(scan.url);
  const verdicts = await records.kept(verdictsKey(auditId));
  const origins = urlsOf(page).map(originOf);
  const isRuled = ({ finding: control }: Seen): boolean =>
    origins.some((origin) => verdicts.has(verdictKey({ origin, control })));
  const asked = lookalikeQuery(page, scan, isRuled);
  const frames = tab.frames();
  const found = await findLookalikes(frames.host, asked.query, asked.isAnyFramed);
  // If the tab has moved on meanwhile, a control that passes belongs to another page, or to another width.
  const viewing = await frames.ask(TOP_FRAME, 'viewing');
  const now = viewing && (await tab.currentOf(viewing));
  return now?.url === shown.url && now.documentKey === shown.documentKey && now.width === scan.width
    ? found
    : undefined;
}

/** Adds a scan to an audit. `shown` is given if its page is on screen, so that controls which were fixed can be looked for. */
export async function addToAudit(
  tab: Tab,
  auditId: string,
  scan: PageScan,
  shown?: Current,
  isAfresh?: boolean,
): Promise<void> {
  const lookalikes = shown && (await lookAround(tab, auditId, scan, shown));
  await recordScan(tab.records, auditId, scan, { lookalikes, isAfresh });
  notify({ type: 'pagesChanged', isPrivate: tab.records.isPrivate });
}
