import * as v from 'valibot';
import { originOf } from '../page-address';
import { withWords } from '../../engine/rule/words';
import { keyOf } from '../match/trace';
import type { ReviewedFinding, ReviewedPage } from '../review';
import {
  answersSchema,
  auditSchema,
  pageSchema,
  screenshotSchema,
  sightingSchema,
  urlsOf,
  verdictSchema,
  type AuditPage,
  type KnownControl,
  type Remarks,
  type Sighting,
  type Verdict,
  type WholeAudit,
} from './stored';

// The JSON export is both a backup and a report for programs. So each control is written as the sighting that a report
// shows, with the rest of what is stored beside it. What is worked out from those, an import ignores.

export const BACKUP_FORMAT = 'label-in-name';
export const FORMAT_VERSION = 2;

const controlSchema = v.object({
  ...sightingSchema.entries,
  index: v.optional(v.number(), 0),
  otherSightings: v.optional(v.array(sightingSchema), []),
  answers: v.optional(answersSchema, []),
});

function controlOf({
  index: _index,
  otherSightings,
  answers,
  ...shown
}: v.InferOutput<typeof controlSchema>): KnownControl {
  const inOrder = (a: Sighting, b: Sighting): number => a.round - b.round || a.lastSeenAt.localeCompare(b.lastSeenAt);
  return { sightings: [...otherSightings, shown].toSorted(inOrder), answers };
}

const controls = v.optional(v.array(controlSchema), []);

const backedUpPageSchema = v.pipe(
  v.object({ ...pageSchema.entries, findings: v.array(controlSchema), advisories: controls, otherControls: controls }),
  v.transform(({ findings, advisories, otherControls, ...facts }): AuditPage => ({
    ...facts,
    controls: [...findings, ...advisories, ...otherControls].toSorted((a, b) => a.index - b.index).map(controlOf),
  })),
);

const remarks = { verdicts: v.array(verdictSchema), screenshots: v.array(screenshotSchema) };

export const auditBackupSchema = v.object({ audit: auditSchema, pages: v.array(backedUpPageSchema), ...remarks });

export const fullBackupSchema = v.object({
  audits: v.array(auditBackupSchema),
  outsideAudits: v.object(remarks),
  activeAuditId: v.nullable(v.string()),
});

/** What any backup comes to once it is read. */
export interface Backup {
  audits: WholeAudit[];
  outsideAudits: Remarks;
  activeAuditId: string | null;
}

export function backUpPage(page: ReviewedPage): object {
  const { findings, uncounted, stored, ...result } = page;
  const reviewed = new Map([...findings, ...uncounted].map((one) => [one.key, one]));
  const { controls: known, ...facts } = stored;
  const entries = known.map(({ sightings, answers }, index) => {
    const { finding, outcome, ruling, status, url } = reviewed.get(index) ?? ({} as Partial<ReviewedFinding>);
    const shown = sightings.findLast((sighting) => !finding || sighting.finding === finding) as Sighting;
    const others = sightings.filter((sighting) => sighting !== shown);
    return {
      ...shown,
      finding: withWords(shown.finding),
      outcome,
      ruling,
      status,
      url,
      index,
      otherSightings: others.length > 0 ? others : undefined,
      answers: answers.length > 0 ? answers : undefined,
    };
  });
  const listed = entries.filter(({ status }) => status);
  return {
    ...facts,
    ...result,
    findings: listed.filter(({ finding }) => !finding.kind),
    advisories: result.hasAdvisories ? listed.filter(({ finding }) => finding.kind) : undefined,
    otherControls: entries.filter(({ status }) => !status),
  };
}

export function backUpVerdict(verdict: Verdict): Verdict & { updatedAt: string } {
  const changes = [verdict, ...verdict.exceptions, ...verdict.removedExceptions].flatMap((one) => [
    one.decidedAt,
    one.notedAt,
    'exceptedAt' in one ? one.exceptedAt : '',
  ]);
  return { ...verdict, updatedAt: changes.toSorted().at(-1) ?? '' };
}

/** Those remarks that are on the controls of these pages. */
export function remarksOn(pages: AuditPage[], { verdicts, screenshots }: Remarks): Remarks {
  const urls = new Set(pages.flatMap(urlsOf));
  const known = new Set(
    pages.flatMap((page) => {
      const identities = page.controls.flatMap(({ sightings }) => sightings.map(({ finding }) => keyOf(finding)));
      return urlsOf(page).flatMap((url) => identities.map((identity) => `${originOf(url)}\n${identity}`));
    }),
  );
  const isOnPages = ({ url }: { url: string }): boolean => urls.has(url);
  return {
    verdicts: verdicts
      .filter(({ origin, control }) => known.has(`${origin}\n${keyOf(control)}`))
      .map((verdict) => ({
        ...verdict,
        exceptions: verdict.exceptions.filter(isOnPages),
        removedExceptions: verdict.removedExceptions.filter(isOnPages),
      })),
    screenshots: screenshots.filter(isOnPages),
  };
}
