import type { Subject } from '../../model/finding';

// Shortcuts for most texts of most pages. A property test holds them to what the full comparison gives.

/** Text that preparing only puts into lower case: single-spaced Latin-1 words, with no bracket or apostrophe. */
const PLAIN_TEXT = /^(?:[!-&*-_a-~À-ÖØ-Þà-öø-ÿ]+(?: (?!$)|$))+$/;
const LONGEST_PLAIN_TEXT = 500;
const PLAIN_WORD = /[a-z0-9à-öø-ÿ]+/g;

const isPlainText = (text: string): boolean => text.length <= LONGEST_PLAIN_TEXT && PLAIN_TEXT.test(text);

export function isPlain({ visibleLabel, accessibleName, layout }: Omit<Subject, 'lang'>): boolean {
  return !layout?.joints && isPlainText(visibleLabel) && isPlainText(accessibleName);
}

export const plainWordsOf = (lowerCase: string): string[] => lowerCase.match(PLAIN_WORD) ?? [];

/** Whether the name has the label as it stands, between spaces. If not, it may still hold its words. */
export function plainlyHolds(subject: Omit<Subject, 'lang'>): boolean {
  if (!isPlain(subject)) return false;
  const label = subject.visibleLabel.toLowerCase();
  const name = subject.accessibleName.toLowerCase();
  const start = name.indexOf(label);
  const end = start + label.length;
  return (
    start >= 0 && (start === 0 || name[start - 1] === ' ') && (end === name.length || ' ,:.'.includes(name.charAt(end)))
  );
}
