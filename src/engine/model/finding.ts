/** Worst first. */
export const OUTCOMES = ['fail', 'cantTell', 'pass'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const FAILURE = 'VISIBLE_LABEL_NOT_IN_ACCESSIBLE_NAME';

export const DOUBTS = [
  'HYPHENATION_DIFFERS',
  'POSSIBLE_ABBREVIATION',
  'POSSIBLE_ICON_FONT_GLYPH',
  'POSSIBLE_SYMBOLIC_CHARACTER',
  'WORD_BOUNDARY_UNCLEAR',
] as const;
export type Doubt = (typeof DOUBTS)[number];

export const ADVISORY_KINDS = [
  'HIDDEN_TEXT_CHANGES_NAME',
  'PLACEHOLDER_NOT_IN_NAME',
  'NEARBY_TEXT_NOT_IN_NAME',
  'IMAGE_TEXT_MAY_DIFFER',
  'LABEL_NOT_FIRST',
] as const;
export type AdvisoryKind = (typeof ADVISORY_KINDS)[number];

/** A reason that a person settles by following manual steps. */
export type Question = Doubt | AdvisoryKind;
export type ReasonCode = typeof FAILURE | Question;

/** The rule uses the first four; the rest occur only in advisories. */
export const LABEL_SOURCES = ['label', 'self', 'value', 'aria-labelledby', 'placeholder', 'nearby', 'image'] as const;
export type LabelSource = (typeof LABEL_SOURCES)[number];

/** The rule uses the first two; the rest occur only in advisories. */
export const NAME_MECHANISMS = [
  'aria-label',
  'aria-labelledby',
  'label',
  'content',
  'title',
  'placeholder',
  'none',
] as const;
export type NameMechanism = (typeof NAME_MECHANISMS)[number];

/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Label text that is set in an icon font. */
export interface Icon extends Span {
  family: string;
  /** `glyph`: measured as one glyph. `word`: the font did not load, so the word shows. */
  drawnAs: 'glyph' | 'word' | 'unknown';
  width: number;
}

/** What the drawing of a label adds to its text. Numbers are offsets into the label. */
export interface LabelLayout {
  /** Places where drawing and markup disagree on whether a new word starts. */
  joints?: number[];
  /** Where each further `aria-labelledby` target starts. */
  parts?: number[];
  /** Where each further block of text starts. */
  blocks?: number[];
  /** Text marked up as keys to press. */
  keys?: Span[];
  icons?: Icon[];
}

export interface TextPair<T> {
  visibleLabel: T;
  accessibleName: T;
}

/** All that the rule needs to judge a control. */
export interface Subject extends TextPair<string> {
  lang: string;
  layout?: LabelLayout;
}

export const EVIDENCE_KINDS = ['hyphens', 'abbreviation', 'glyph', 'fontNotLoaded', 'closeMark', 'digit'] as const;

/** The likely answer to a `cantTell`, and what it rests on. */
export interface Suggestion {
  answer: 'pass' | 'fail';
  evidence: (typeof EVIDENCE_KINDS)[number];
  values?: Record<string, string | number>;
}

export interface Judgement {
  outcome: Outcome;
  reasonCode?: ReasonCode;
  suggestion?: Suggestion;
}

export interface Words {
  normalized: TextPair<string>;
  tokenized: TextPair<string[]>;
}

export interface HowToCheck {
  steps: string[];
  passWhen: string;
  failWhen: string;
}

/** One label and one name of a control, as a frame reads them. */
export interface Observation extends Subject {
  /** Names the control for as long as its document lives. */
  id: string;
  role: string;
  labelSource: LabelSource;
  nameMechanism: NameMechanism;
}

/** A finding before its words are added. */
export interface PageFinding extends Observation, Judgement {
  /** Only on advisories, whose outcome is always `cantTell` and whose `reasonCode` is the same as this. */
  kind?: AdvisoryKind;
}

export interface Finding extends PageFinding, Words {
  howToCheck?: HowToCheck;
}

/** A control checked again. It has no finding once ARIA no longer names it. */
export interface Retest<Judged = Finding> {
  finding?: Judged;
}

export function questionOf({ reasonCode }: Pick<Finding, 'reasonCode'>): Question | undefined {
  return reasonCode === FAILURE ? undefined : reasonCode;
}

export const TOP_FRAME = 0;

export function frameIdOf(findingId: string): number {
  return Number.parseInt(findingId, 10);
}

/** A control's observations, which are yet to be judged, or an advisory. */
export type Found = Observation[] | PageFinding;
