import { hasOtherContent, ownClues, standsBesideOtherText, surroundings } from './compare';
import type { Trace } from './trace';

export interface Circumstances {
  /** Whether controls with different labels or names have this key, on either side. */
  isShared(key: (trace: Trace) => string, trace: Trace): boolean;
  /** Every heading that is in the page now, if that is known. */
  headings?: ReadonlySet<string>;
}

/** One way to tell that two controls are the same: they have the same key, and pass the check. */
export interface Step {
  /** Empty for a control that this step says nothing about. */
  key(trace: Trace): string | false | undefined;
  allows?(earlier: Trace, now: Trace, circumstances: Circumstances): boolean;
  /** The key points to one thing, so two that alone have it are the same even where their order proves nothing. */
  isTelling?: boolean;
  /** A button may have become a link. */
  isForAnyRole?: boolean;
}

const byIdentity = ({ identity }: Trace): string => identity;
const byWords = ({ label, name }: Trace): string => `${label}\n${name}`;
const byLabel = ({ label }: Trace): string => label;
const byName = ({ name }: Trace): string => name;
const byFieldOrTarget = ({ clues }: Trace): string =>
  clues?.field ?? (clues?.target ? `${clues.target} ${clues.query}` : '');

const isSameElement = (earlier: Trace, now: Trace): boolean => !!now.elementId && earlier.elementId === now.elementId;

/** Without clues, only the selector says that a control with other texts is the same one. */
const canFollowChange = (earlier: Trace, now: Trace): boolean =>
  (!!earlier.clues && !!now.clues) ||
  isSameElement(earlier, now) ||
  (!!now.selector && earlier.selector === now.selector);

/** Many controls have one vague name. Only a fix, or text that a width hides, gives one of them another label. */
const mayBeRelabelled = (earlier: Trace, now: Trace): boolean =>
  earlier.isAtIssue !== now.isAtIssue ||
  isSameElement(earlier, now) ||
  earlier.label.includes(now.label) ||
  now.label.includes(earlier.label);

/** From the most that two controls can have in common besides `text`, to nothing besides it. */
function stepsBy(text: (trace: Trace) => string): Step[] {
  const isExact = text === byIdentity;
  const withText =
    (clue: (trace: Trace) => string | undefined): Step['key'] =>
    (trace) => {
      const [words, key] = [text(trace), clue(trace)];
      return words && key && `${words}\n${key}`;
    };
  const fits = (earlier: Trace, now: Trace, { headings }: Circumstances): boolean =>
    !hasOtherContent(earlier, now, headings) &&
    (isExact || (canFollowChange(earlier, now) && !standsBesideOtherText(earlier, now))) &&
    (text !== byName || mayBeRelabelled(earlier, now));
  // "Order 12" has not become "Order 13" where other orders stand beside it.
  const fitsAlone = (earlier: Trace, now: Trace, circumstances: Circumstances): boolean =>
    fits(earlier, now, circumstances) && (isExact || !circumstances.isShared(text, now));
  const fitsAloneOrAsFix = (earlier: Trace, now: Trace, circumstances: Circumstances): boolean =>
    (text === byLabel && earlier.isAtIssue !== now.isAtIssue ? fits : fitsAlone)(earlier, now, circumstances);
  const fitsByClues = text === byName ? fitsAlone : fits;
  return [
    {
      key: withText((trace) => ownClues(trace) && ownClues(trace) + surroundings(trace)),
      allows: fitsByClues,
      isTelling: true,
    },
    { key: withText(ownClues), allows: fitsByClues, isTelling: true },
    {
      key: withText((trace) => byFieldOrTarget(trace) && byFieldOrTarget(trace) + surroundings(trace)),
      allows: fitsByClues,
    },
    { key: withText(({ elementId }) => elementId), allows: fitsAloneOrAsFix },
    { key: withText(({ clues }) => clues?.serial), allows: fitsAloneOrAsFix, isTelling: true },
    { key: withText(surroundings), allows: fitsAloneOrAsFix },
    { key: text, allows: fitsAlone },
  ];
}

/** Strongest first. */
export const STEPS: Step[] = [
  { key: ({ elementId, identity }) => elementId && `${elementId}\n${identity}`, isTelling: true },
  { key: ({ clues }) => clues?.id, isTelling: true, isForAnyRole: true },
  ...[byIdentity, byWords, byLabel, byName].flatMap(stepsBy),
  {
    key: (trace) => byFieldOrTarget(trace) && `${byFieldOrTarget(trace)} ${surroundings(trace)}`,
    allows: (_, now, { isShared }) => !isShared(byFieldOrTarget, now),
  },
];
