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
} from '../../engine/model/finding';

// The engine's types, as a backup must have them.

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const texts = v.array(v.string());
const offsets = v.optional(v.array(count));
const span = { start: count, end: count };
const sources = v.array(v.object({ selector: v.string(), text: v.string() }));
const clue = v.optional(v.string());
const container = v.optional(v.object({ kind: v.picklist(['dialog', 'menu', 'tab']), name: v.string(), key: clue }));

export const identitySchema = v.object({
  role: v.string(),
  visibleLabel: v.string(),
  accessibleName: v.string(),
  reasonCode: v.optional(v.picklist([FAILURE, ...DOUBTS, ...ADVISORY_KINDS])),
  tiedLabel: v.optional(v.string()),
  pictureKey: v.optional(v.string()),
});

export const cluesSchema = v.object({
  id: clue,
  serial: clue,
  field: clue,
  target: clue,
  query: clue,
  item: v.optional(texts),
  beside: v.optional(texts),
  heading: clue,
  landmark: clue,
  popup: container,
  tab: container,
  frame: clue,
  toggle: clue,
});

export const findingSchema = v.object({
  ...identitySchema.entries,
  id: v.string(),
  outcome: v.picklist(OUTCOMES),
  kind: v.optional(v.picklist(ADVISORY_KINDS)),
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

export const detailsSchema = v.object({
  framePath: texts,
  path: texts,
  snippet: v.string(),
  clues: v.optional(cluesSchema),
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
