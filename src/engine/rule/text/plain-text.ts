import type { Subject } from '../../model/finding';

// Shortcuts for most texts of most pages. A property test holds them to what the full comparison gives.

/** Text that preparing only puts into lower case: single-spaced Latin-1 words, with no bracket or apostrophe. */
const PLAIN_TEXT = /^(?:[!-&*-_a-~À-ÖØ-Þà-öø-ÿ]+(?: (?!$)|$))+$/;
const LONGEST_PLAIN_TEXT = 500;
const PLAIN_WORD = /[a-z0-9à-öø-ÿ]+/g;

const isPlainText = (text: string): boolean => text.length <= LONGEST_PLAIN_TEXT && PLAIN_TEXT.test(text);

export function isPlain({ visibleLabel, accessibleName, layout }: Subject): boolean {
  return !layout?.joints && isPlainText(visibleLabel) && isPlainText(accessibleName);
}

export const plainWordsOf = (lowerCase: string): string[] => lowerCase.match(PLAIN_WORD) ?? [];

/** Text in which a space always ends a word, and lower case is all that folding does: Latin-1 letters and common punctuation. */
const SPACED_TEXT = /^[ -~À-ÖØ-Þà-öø-ÿ‘’“”–—…]*$/;

const isSpacedText = (text: string): boolean => text.length <= LONGEST_PLAIN_TEXT && SPACED_TEXT.test(text);

/** Whether the name has the label as it stands, between spaces. If not, it may still hold its words. */
export function plainlyHolds(subject: Omit<Subject, 'lang'>): boolean {
  if (subject.layout?.joints || !isSpacedText(subject.visibleLabel) || !isSpacedText(subject.accessibleName))
    return false;
  const label = subject.visibleLabel.toLowerCase();
  const name = subject.accessibleName.toLowerCase();
  const start = name.indexOf(label);
  const end = start + label.length;
  return (
    start >= 0 && (start === 0 || name[start - 1] === ' ') && (end === name.length || ' ,:.'.includes(name.charAt(end)))
  );
}
