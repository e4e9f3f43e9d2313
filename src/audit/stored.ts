import * as v from 'valibot';
import {
  ADVISORY_KINDS,
  ASIDE_KINDS,
  DOUBTS,
  EVIDENCE_KINDS,
  FAILURE,
  LABEL_SOURCES,
  NAME_MECHANISMS,
  OUTCOMES,
} from '../engine/model/finding';
import { UNSCANNED_REASONS } from '../engine/model/report';

/** Of stored records and of the JSON export. A change of either needs a migration and a fixture. */
export const FORMAT_VERSION = 2;
/** Version 2 only adds fields and values, so the same schemas read both. Its keys differ: see storage/upgrade.ts. */
export const readableVersion = v.picklist([1, FORMAT_VERSION]);
export const BACKUP_FORMAT = 'label-in-name';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const auditId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const texts = v.array(v.string());
const offsets = v.optional(v.array(count));
const span = { start: count, end: count };
const reasonCode = v.optional(v.picklist([FAILURE, ...DOUBTS, ...ADVISORY_KINDS]));
const decision = v.nullable(v.picklist(['pass', 'fail']));
const sources = v.array(v.object({ selector: v.string(), text: v.string() }));

/** What makes two findings the same control. */
const identity = {
  role: v.string(),
  visibleLabel: v.string(),
  accessibleName: v.string(),
  reasonCode,
  tiedLabel: v.optional(v.string()),
  pictureKey: v.optional(v.string()),
};

const position = { occurrence: count, total: count };
const place = { ...position, url: v.string(), selector: v.string() };

const findingSchema = v.object({
  ...identity,
  id: v.string(),
  outcome: v.picklist(OUTCOMES),
  kind: v.optional(v.picklist(ADVISORY_KINDS)),
  normalized: v.object({ visibleLabel: v.string(), accessibleName: v.string() }),
  tokenized: v.object({ visibleLabel: texts, accessibleName: texts }),
  labelSource: v.picklist(LABEL_SOURCES),
  nameMechanism: v.picklist(NAME_MECHANISMS),
  lang: v.string(),
  layout: v.optional(
    v.object({
      joints: offsets,
      parts: offsets,
      blocks: offsets,
      main: v.optional(v.array(v.object(span))),
      asides: v.optional(v.array(v.object({ ...span, kind: v.picklist(ASIDE_KINDS) }))),
      /** Only from version 1. */
      keys: v.optional(v.array(v.object(span))),
      icons: v.optional(
        v.array(
          v.object({
            ...span,
            family: v.string(),
            drawnAs: v.picklist(['glyph', 'word', 'unknown']),
            width: v.number(),
          }),
        ),
      ),
    }),
  ),
  suggestion: v.optional(
    v.object({
      answer: v.picklist(['pass', 'fail']),
      evidence: v.picklist(EVIDENCE_KINDS),
      values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
    }),
  ),
});

const detailsSchema = v.object({
  framePath: texts,
  path: texts,
  snippet: v.string(),
  labelSources: sources,
  nameSources: sources,
  markup: v.object({
    tag: v.string(),
    attributes: v.string(),
    ariaLabel: v.nullable(v.string()),
    ariaLabelledby: v.nullable(v.string()),
    isMisspelt: v.optional(v.boolean()),
    nativeName: v.string(),
    holder: v.optional(
      v.object({ tag: v.string(), attributes: v.string(), id: v.string(), hasId: v.boolean(), name: v.string() }),
    ),
  }),
});

export const STATUSES = ['new', 'stillThere', 'fixed', 'notSeen'] as const;

const storedFindingSchema = v.object({
  finding: findingSchema,
  details: v.optional(detailsSchema),
  ...position,
  status: v.picklist(STATUSES),
});

export const SCHEMAS = {
  verdict: v.object({
    origin: v.string(),
    control: v.object(identity),
    decision,
    note: v.string(),
    exceptions: v.array(v.object({ ...place, decision })),
    updatedAt: time,
  }),
  audit: v.object({ id: auditId, name: v.string(), createdAt: time }),
  page: v.object({
    auditId,
    url: v.string(),
    title: v.string(),
    scannedAt: time,
    scans: count,
    findings: v.array(storedFindingSchema),
    /** Absent if no scan of the page has looked for them. */
    advisories: v.optional(v.array(storedFindingSchema)),
    unscanned: v.array(v.object({ url: v.string(), reason: v.picklist(UNSCANNED_REASONS) })),
  }),
  screenshot: v.object({
    auditId: v.nullable(auditId),
    control: v.object(identity),
    ...place,
    image: v.pipe(
      v.string(),
      v.startsWith('data:image/png;base64,'),
      v.check((image) => !/[^\w+/=]/.test(image.slice(22))),
    ),
  }),
  setting: v.object({ name: v.picklist(['locale', 'activeAudit']), value: v.nullable(v.string()) }),
};

export const backupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: readableVersion,
  audit: SCHEMAS.audit,
  pages: v.array(SCHEMAS.page),
  verdicts: v.array(SCHEMAS.verdict),
  screenshots: v.array(SCHEMAS.screenshot),
});

export type Kind = keyof typeof SCHEMAS;
export type Stored<Which extends Kind> = v.InferOutput<(typeof SCHEMAS)[Which]>;
export type Verdict = Stored<'verdict'>;
export type Decision = NonNullable<Verdict['decision']>;
export type Audit = Stored<'audit'>;
export type AuditPage = Stored<'page'>;
/** A finding as an audit keeps it, with its position among identical controls and what the last retest made of it. */
export type StoredFinding = AuditPage['findings'][number];
export type Status = StoredFinding['status'];
export type Screenshot = Stored<'screenshot'>;
export type Backup = v.InferOutput<typeof backupSchema>;
