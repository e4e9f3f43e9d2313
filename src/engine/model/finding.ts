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
  'NUMBER_FORM_DIFFERS',
  'POSSIBLE_SECONDARY_TEXT',
] as const;
export type Doubt = (typeof DOUBTS)[number];

export const ADVISORY_KINDS = [
  'HIDDEN_TEXT_CHANGES_NAME',
  'PLACEHOLDER_NOT_IN_NAME',
  'NEARBY_TEXT_NOT_IN_NAME',
  'IMAGE_TEXT_MAY_DIFFER',
  'DISABLED_CONTROL_DIFFERS',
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

/** In the order in which they are left out of a label that its name lacks. */
export const ASIDE_KINDS = ['shortcut', 'badge', 'avatar', 'caption', 'ownWords'] as const;

/** Label text that may be no part of what a person calls the control. */
export interface Aside extends Span {
  kind: (typeof ASIDE_KINDS)[number];
}

/** What the layout of a label adds to its text. Numbers are offsets into the label. */
export interface LabelLayout {
  /** Places where drawing and markup disagree on whether a new word starts. */
  joints?: number[];
  /** Where each further `aria-labelledby` target starts. */
  parts?: number[];
  /** Where each further block of text, or small print, starts. */
  blocks?: number[];
  /** The main one of those blocks, and the few others that could be taken for it. */
  main?: Span[];
  asides?: Aside[];
  icons?: Icon[];
}

export interface TextPair<T> {
  visibleLabel: T;
  accessibleName: T;
}

/** One label and one name, which is all that the rule compares. */
export interface Subject extends TextPair<string> {
  lang: string;
  layout?: LabelLayout;
}

export const EVIDENCE_KINDS = [
  'hyphens',
  'abbreviation',
  'glyph',
  'fontNotLoaded',
  'closeMark',
  'digit',
  'numberForm',
  'card',
  ...ASIDE_KINDS,
  'unnamedField',
  'untiedLabel',
  'replacedField',
  'onlyLabel',
  'unnamedPicture',
  'genericName',
  'storeBadge',
  'hiddenWords',
  'labelReplacesWords',
  'failsIfEnabled',
] as const;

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

/**
 * Both texts as the comparison prepares and splits them. They follow from the texts, so only reports and records carry
 * them.
 */
export interface Words {
  normalized: TextPair<string>;
  tokenized: TextPair<string[]>;
}

export interface HowToCheck {
  steps: string[];
  passWhen: string;
  failWhen: string;
}

/** A control with its outcome. */
export interface Finding extends Subject, Judgement {
  /** Names the control for as long as its document lives. It starts with the id of its frame. */
  id: string;
  role: string;
  labelSource: LabelSource;
  nameMechanism: NameMechanism;
  /** Only on advisories, whose outcome is always `cantTell` and whose `reasonCode` is the same as this. */
  kind?: AdvisoryKind;
  /** Only on a button that is judged by its own words: the text of its `<label>`, which the name does hold. */
  tiedLabel?: string;
  /** Only where the label is in a picture. It tells that picture from others. */
  pictureKey?: string;
  /** The engine knows no language, so whoever asked for the scan adds this. */
  howToCheck?: HowToCheck;
}

/** No failure of the criterion, whatever a person decides. It is listed on request, and never counted or reported. */
export const isBestPractice = ({ reasonCode }: Pick<Finding, 'reasonCode'>): boolean =>
  reasonCode === 'LABEL_NOT_FIRST';

/**
 * Whether a finding fails or may fail the criterion. Only such a one needs its details, and stays on record once it
 * has gone.
 */
export const isAtIssue = (finding: Pick<Finding, 'outcome' | 'reasonCode'>): boolean =>
  finding.outcome !== 'pass' && !isBestPractice(finding);

export function questionOf({ reasonCode }: Pick<Finding, 'reasonCode'>): Question | undefined {
  return reasonCode === FAILURE ? undefined : reasonCode;
}
