import * as v from 'valibot';
import { UNSCANNED_REASONS } from '../../engine/model/report';
import { cluesSchema, count, detailsSchema, findingSchema, identitySchema, texts } from './finding';

// What an audit consists of. Only what was seen and what a person said is stored: statuses, counts and conclusions are
// worked out from that. Whatever a person can change has the time of that change, so that backups can be merged.

export const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
  // So that times can be compared as texts.
  v.transform((text) => new Date(text).toISOString()),
);
/** Empty for what nobody has changed yet. */
const changedAt = v.union([v.literal(''), time]);
export const auditIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const decisionSchema = v.nullable(v.picklist(['pass', 'fail']));
export const unscannedSchema = v.array(v.object({ url: v.string(), reason: v.picklist(UNSCANNED_REASONS) }));
export const imageSchema = v.pipe(
  v.string(),
  v.startsWith('data:image/png;base64,'),
  v.check((image) => !/[^\w+/=]/.test(image.slice(22))),
);
const widths = v.array(count);

/** `occurrence` identical controls came before it, of `total`. That is 0 where they could not be counted. */
export const positionSchema = v.object({ occurrence: count, total: count });

export const auditSchema = v.object({
  id: auditIdSchema,
  name: v.string(),
  createdAt: time,
  auditor: v.string(),
  /** When each retest began. Round 0 is the first test, and round 1 the first retest. */
  retests: v.array(time),
});

/** One control in one state, in one round. */
export const sightingSchema = v.object({
  finding: findingSchema,
  details: v.optional(detailsSchema),
  ...positionSchema.entries,
  round: count,
  widths,
  firstSeenAt: time,
  lastSeenAt: time,
  /** It had no finding, and is known only because it resembles a control that had. */
  isPlain: v.optional(v.boolean()),
});

/** What a person said of a control that was not seen in a round. `null` takes that back. */
export const answersSchema = v.array(
  v.object({ round: count, answer: v.nullable(v.picklist(['fixed', 'stillThere'])), at: time }),
);

/** All the scans of one page in one round. */
const visitSchema = v.object({
  round: count,
  scannedAt: time,
  widths,
  browsers: texts,
  /** False while only selected elements have been scanned. */
  isWhole: v.boolean(),
  hasAdvisories: v.boolean(),
  unscanned: unscannedSchema,
});

export const pageSchema = v.object({
  url: v.string(),
  /** Those of the pages that were merged into it. */
  otherUrls: texts,
  title: v.string(),
  /** Given by a person, and shown in place of the title. */
  name: v.string(),
  namedAt: changedAt,
  isSignedOff: v.boolean(),
  signedAt: changedAt,
  /** By round. */
  visits: v.pipe(v.array(visitSchema), v.minLength(1)),
});

/** One of the identical controls on a page, with what it takes to know it again. */
export const placeSchema = v.object({
  url: v.string(),
  ...positionSchema.entries,
  selector: v.string(),
  elementId: v.optional(v.string()),
  clues: v.optional(cluesSchema),
});

const opinion = { decision: decisionSchema, decidedAt: changedAt, note: v.string(), notedAt: changedAt };

export const exceptionSchema = v.object({ id: v.string(), ...placeSchema.entries, ...opinion, exceptedAt: time });

export const verdictSchema = v.object({
  origin: v.string(),
  control: identitySchema,
  ...opinion,
  exceptions: v.array(exceptionSchema),
  /** Their `exceptedAt` is when they were removed. */
  removedExceptions: v.array(exceptionSchema),
});

export const screenshotSchema = v.object({
  id: v.string(),
  control: identitySchema,
  ...placeSchema.entries,
  takenAt: changedAt,
  image: imageSchema,
});

export type Audit = v.InferOutput<typeof auditSchema>;
export type Position = v.InferOutput<typeof positionSchema>;
export type Sighting = v.InferOutput<typeof sightingSchema>;
export type Answer = v.InferOutput<typeof answersSchema>[number];
export type Visit = v.InferOutput<typeof visitSchema>;
export type PageFacts = v.InferOutput<typeof pageSchema>;
export type Place = v.InferOutput<typeof placeSchema>;
export type Exception = v.InferOutput<typeof exceptionSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;
export type Opinion = Pick<Verdict, keyof typeof opinion>;
export type Decision = NonNullable<Verdict['decision']>;
export type Screenshot = v.InferOutput<typeof screenshotSchema>;

/** All that an audit knows of one control on one page. */
export interface KnownControl {
  /** At least one, the latest last. */
  sightings: Sighting[];
  answers: Answer[];
}

export interface AuditPage extends PageFacts {
  /** They are only ever added to, so a control is known by its index. */
  controls: KnownControl[];
}

/** What people have added, to one audit or outside any. */
export interface Remarks {
  verdicts: Verdict[];
  screenshots: Screenshot[];
}

export interface WholeAudit extends Remarks {
  audit: Audit;
  pages: AuditPage[];
}

export const roundOf = ({ retests }: Audit): number => retests.length;

export const newAudit = (id: string, name: string, createdAt: string): Audit => ({
  id,
  name,
  createdAt,
  auditor: '',
  retests: [],
});

export const newPage = (url: string): AuditPage => ({
  url,
  otherUrls: [],
  title: '',
  name: '',
  namedAt: '',
  isSignedOff: false,
  signedAt: '',
  visits: [],
  controls: [],
});

export const urlsOf = ({ url, otherUrls }: PageFacts): string[] => [url, ...otherUrls];
