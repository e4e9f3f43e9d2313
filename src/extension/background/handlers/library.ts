import { isWorthKeeping, scanOf } from '../../../audit/list/review';
import { notify } from '../../messages/notices';
import type { RequestType } from '../../messages/requests';
import {
  activateAudit,
  activeScope,
  createAudit,
  deleteAudit,
  setAuditor,
  startRetest,
  undoRetest,
} from '../../storage/audits';
import { addRemarks } from '../../storage/backup-import';
import { screenshotsKey } from '../../storage/keys';
import { deleteEverything, forgetImport, readLibrary } from '../../storage/library';
import { chooseLocale } from '../../storage/locale';
import { adoptableVerdicts } from '../../storage/overview';
import { headOf } from '../../storage/pages';
import type { Records } from '../../storage/records';
import { storeVerdictChange } from '../../storage/verdicts';
import { announceLibrary, catchUpWithWatches, refreshBadges, restartRecordings } from '../announce';
import { browserName } from '../scans/browser-name';
import { addToAudit } from '../scans/record-scan';
import { scanTab } from '../scans/scan-tab';
import { describeListed } from '../tabs/describing';
import { checkPage } from '../tabs/navigation';
import type { Tab } from '../tabs/tab';
import { withTab, type Handlers } from './handler';

function changingLibrary<Request>(
  change: (records: Records, payload: Request) => Promise<void>,
): (tabId: number, payload: Request) => Promise<void> {
  return withTab(async ({ records }, payload) => {
    await change(records, payload);
    announceLibrary(records);
  });
}

/** For a change of where scans go: to another audit, or to another round. */
function redirectingScans<Request>(
  change: (records: Records, payload: Request) => Promise<void>,
): (tabId: number, payload: Request) => Promise<void> {
  return changingLibrary(async (records, payload) => {
    await catchUpWithWatches(records);
    await change(records, payload);
    await restartRecordings(records);
  });
}

/** The page on screen is scanned again. Other pages are taken in only if they were not collected for another audit. */
async function startAudit(tab: Tab, name: string): Promise<void> {
  await Promise.all([catchUpWithWatches(tab.records), checkPage(tab)]);
  const wasOutside = (await activeScope(tab.records)) === null;
  await createAudit(tab.records, name);
  await restartRecordings(tab.records);
  announceLibrary(tab.records);
  const auditId = await activeScope(tab.records);
  const { pages, current, isCollected } = tab.list;
  if (auditId && isCollected && wasOutside) {
    await describeListed(tab, () => true);
    for (const scan of pages.map((page) => scanOf(tab.list, page, browserName())).filter(isWorthKeeping))
      await addToAudit(tab, auditId, scan);
  }
  if (pages.some(({ url }) => url === current?.url))
    await scanTab(tab.id, { advisories: true }, { isCollecting: isCollected });
}

/** Copies into an audit what was said outside any about its controls. */
function adoptVerdicts(records: Records, auditId: string): Promise<void> {
  return records.inTurn(async (changes) => {
    const screenshots = await records.readAll(screenshotsKey(null));
    const areOnPages = await Promise.all(screenshots.map(({ url }) => headOf(records, auditId, url)));
    const verdicts = await adoptableVerdicts(records, auditId);
    await addRemarks(records, changes, auditId, {
      verdicts,
      screenshots: screenshots.filter((_, index) => areOnPages[index]),
    });
  });
}

/** The settings, the audits and the verdicts. */
export const LIBRARY_HANDLERS = {
  library: withTab(({ records }) => readLibrary(records)),
  setLocale: changingLibrary((records, { locale }) => chooseLocale(records, locale)),
  createAudit: withTab((tab, { name }) => startAudit(tab, name)),
  activateAudit: redirectingScans((records, { auditId }) => activateAudit(records, auditId)),
  deleteAudit: redirectingScans((records, { auditId }) => deleteAudit(records, auditId)),
  deleteEverything: redirectingScans(deleteEverything),
  startRetest: redirectingScans((records, { auditId }) => startRetest(records, auditId)),
  undoRetest: redirectingScans((records, { auditId }) => undoRetest(records, auditId)),
  forgetImport: changingLibrary(forgetImport),
  setAuditor: changingLibrary((records, { auditId, auditor }) => setAuditor(records, auditId, auditor)),
  adoptVerdicts: changingLibrary((records, { auditId }) => adoptVerdicts(records, auditId)),

  changeVerdict: withTab(async ({ records }, { auditId, url, control, change }) => {
    const verdict = await storeVerdictChange(records, auditId, url, control, change);
    notify({ type: 'verdictChanged', isPrivate: records.isPrivate, auditId, verdict, isNote: 'note' in change });
    if (!('note' in change)) void refreshBadges(records);
    return verdict;
  }),
} satisfies Partial<Handlers<RequestType>>;
