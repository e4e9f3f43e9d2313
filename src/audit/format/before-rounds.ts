import * as v from 'valibot';
import { digestOf } from '../../engine/model/clues';
import { isAtIssue } from '../../engine/model/finding';
import { advisoryIdOf } from '../../engine/model/ids';
import { keyOf } from '../match/trace';
import { STATUSES } from '../status';
import { verdictKey } from '../verdict';
import { count, detailsSchema, findingSchema, identitySchema } from './finding';
import {
  auditIdSchema,
  decisionSchema,
  imageSchema,
  newAudit,
  newPage,
  positionSchema,
  time,
  unscannedSchema,
  type AuditPage,
  type KnownControl,
  type Place,
  type Remarks,
  type Sighting,
  type Verdict,
  type WholeAudit,
} from './stored';

// Format 1, and format 2 as it was before audits had rounds: each finding had a status from its page's last two scans.

const place = { ...positionSchema.entries, url: v.string(), selector: v.string() };
const records = v.array(
  v.object({
    finding: findingSchema,
    details: v.optional(detailsSchema),
    ...positionSchema.entries,
    status: v.picklist(STATUSES),
  }),
);

export const OLD_SCHEMAS = {
  audit: v.object({ id: auditIdSchema, name: v.string(), createdAt: time }),
  page: v.object({
    auditId: auditIdSchema,
    url: v.string(),
    title: v.string(),
    scannedAt: time,
    scans: count,
    findings: records,
    advisories: v.optional(records),
    unscanned: unscannedSchema,
  }),
  verdict: v.object({
    origin: v.string(),
    control: identitySchema,
    decision: decisionSchema,
    note: v.string(),
    exceptions: v.array(v.object({ ...place, decision: decisionSchema })),
    updatedAt: time,
  }),
  screenshot: v.object({ auditId: v.nullable(auditIdSchema), control: identitySchema, ...place, image: imageSchema }),
};

export const oldBackupSchema = v.object({
  audit: OLD_SCHEMAS.audit,
  pages: v.array(OLD_SCHEMAS.page),
  verdicts: v.array(OLD_SCHEMAS.verdict),
  screenshots: v.array(OLD_SCHEMAS.screenshot),
});

export type OldBackup = v.InferOutput<typeof oldBackupSchema>;
type OldPage = OldBackup['pages'][number];

const recordsOf = ({ findings, advisories = [] }: OldPage): OldPage['findings'] => [...findings, ...advisories];
const wasRetested = (page: OldPage): boolean =>
  page.scans > 1 || recordsOf(page).some(({ status }) => status !== 'new');

/** The same each time, so that upgrading twice adds nothing. */
const idOf = (control: Verdict['control'], { url, occurrence, total, selector }: Place): string =>
  [`${url}\n${keyOf(control)}`, `${occurrence}/${total} ${selector}`].map(digestOf).join('-');

/** A page that was scanned twice has had a retest. Each status becomes the sightings that lead to it. */
function upgradePage(page: OldPage): AuditPage {
  const round = wasRetested(page) ? 1 : 0;
  const { url, title, scannedAt } = page;
  const all = recordsOf(page);
  const standing = all.filter(
    ({ finding, status }) => isAtIssue(finding) && (status === 'new' || status === 'stillThere'),
  );
  const advised = new Set(standing.map(({ finding }) => finding.id));
  const controls = all.map(({ status, ...record }): KnownControl => {
    // The pass of a control that has an advisory was never counted.
    const isShadowed = record.finding.outcome === 'pass' && advised.has(advisoryIdOf(record.finding.id));
    const seen = {
      ...record,
      widths: [],
      firstSeenAt: scannedAt,
      lastSeenAt: scannedAt,
      ...(isShadowed && { isPlain: true }),
    };
    const rounds = { new: [round], stillThere: [0, round], fixed: [0], notSeen: [0] }[status];
    return {
      sightings: rounds.map((seenIn): Sighting => ({ ...seen, round: seenIn })),
      answers: status === 'fixed' ? [{ round, answer: 'fixed', at: scannedAt }] : [],
    };
  });
  const visit = {
    scannedAt,
    widths: [],
    browsers: [],
    isWhole: !page.unscanned.some(({ reason }) => reason === 'ONLY_SELECTION'),
    hasAdvisories: page.advisories !== undefined,
    unscanned: page.unscanned.filter(({ reason }) => reason !== 'ONLY_SELECTION'),
  };
  const visits = [...new Set([0, round])].map((visited) => ({ ...visit, round: visited }));
  return { ...newPage(url), title, visits, controls };
}

/** Format 1 could hold one control's verdict twice, under two reasons. Then the later decision stands, and both notes. */
function upgradeVerdicts(verdicts: OldBackup['verdicts']): Verdict[] {
  const latestFirst = verdicts.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return [...Map.groupBy(latestFirst, verdictKey).values()].map((alike) => {
    const { origin, control, updatedAt } = alike[0] as OldBackup['verdicts'][number];
    const decision = alike.find((verdict) => verdict.decision)?.decision ?? null;
    const note = [...new Set(alike.map((verdict) => verdict.note))].filter(Boolean).join('\n\n');
    // The one note was shown for the exceptions too.
    const noted = { note, notedAt: note && updatedAt };
    const exceptions = alike
      .flatMap((verdict) => verdict.exceptions)
      .map((one) => ({ ...one, ...noted, id: idOf(control, one), decidedAt: updatedAt, exceptedAt: updatedAt }));
    return {
      origin,
      control,
      decision,
      decidedAt: decision ? updatedAt : '',
      ...noted,
      exceptions,
      removedExceptions: [],
    };
  });
}

export function upgradeRemarks({ verdicts, screenshots }: Pick<OldBackup, 'verdicts' | 'screenshots'>): Remarks {
  return {
    verdicts: upgradeVerdicts(verdicts),
    screenshots: screenshots.map(({ auditId: _auditId, ...one }) => ({
      ...one,
      id: idOf(one.control, one),
      takenAt: '',
    })),
  };
}

/** An audit in which any page was scanned twice is in its first retest. */
export function upgradeAudit(old: OldBackup): WholeAudit {
  const { id, name, createdAt } = old.audit;
  const retests = old.pages
    .filter(wasRetested)
    .map(({ scannedAt }) => scannedAt)
    .toSorted()
    .slice(0, 1);
  return {
    audit: { ...newAudit(id, name, createdAt), retests },
    pages: old.pages.map(upgradePage),
    ...upgradeRemarks(old),
  };
}
