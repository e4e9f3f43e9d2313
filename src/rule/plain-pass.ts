import type { Judgement, Subject } from '../model/finding';

/** Text that preparing only turns to lower case: single-spaced Latin-1 words, with no bracket or apostrophe. */
const PLAIN_TEXT = /^(?:[!-&*-_a-~À-ÖØ-Þà-öø-ÿ]| (?=\S))+$/;
const PLAIN_WORD = /[a-z0-9à-öø-ÿ]+/g;
const LONGEST_PLAIN_TEXT = 500;

const isPlain = (text: string): boolean =>
  text.length <= LONGEST_PLAIN_TEXT && text[0] !== ' ' && PLAIN_TEXT.test(text);

/** A shortcut for most controls of most pages. It gives what the full comparison would, or nothing. */
export function plainPass({ visibleLabel, accessibleName, layout }: Subject): Judgement | undefined {
  if (layout?.joints || !isPlain(visibleLabel) || !isPlain(accessibleName)) return undefined;
  const label = visibleLabel.toLowerCase();
  const name = accessibleName.toLowerCase();
  const labelWords = label.match(PLAIN_WORD) ?? [];
  const nameWords = name.match(PLAIN_WORD) ?? [];
  for (let start = 0; start + labelWords.length <= nameWords.length; start++) {
    let matched = 0;
    while (matched < labelWords.length && labelWords[matched] === nameWords[start + matched]) matched++;
    if (matched < labelWords.length) continue;
    return {
      outcome: 'pass',
      normalized: { visibleLabel: label, accessibleName: name },
      tokenized: { visibleLabel: labelWords, accessibleName: nameWords },
    };
  }
  return undefined;
}
