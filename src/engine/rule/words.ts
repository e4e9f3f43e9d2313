import type { Finding, Subject, Words } from '../model/finding';
import { isPlain, plainWordsOf } from './text/plain-text';
import { normalizedText } from './text/prepare';
import { wordsOf } from './text/reading';
import { readingOf } from './text/texts';

export function wordsInFull({ visibleLabel, accessibleName, layout }: Subject): Words {
  const label = readingOf(visibleLabel, layout?.joints);
  const name = readingOf(accessibleName);
  return {
    normalized: { visibleLabel: normalizedText(label.prepared), accessibleName: normalizedText(name.prepared) },
    tokenized: { visibleLabel: wordsOf(label), accessibleName: wordsOf(name) },
  };
}

/** The first reading of label and name, as a report shows it. */
export function wordsIn(subject: Subject): Words {
  if (!isPlain(subject)) return wordsInFull(subject);
  const visibleLabel = subject.visibleLabel.toLowerCase();
  const accessibleName = subject.accessibleName.toLowerCase();
  return {
    normalized: { visibleLabel, accessibleName },
    tokenized: { visibleLabel: plainWordsOf(visibleLabel), accessibleName: plainWordsOf(accessibleName) },
  };
}

/** A finding as a report or a record has it. */
export function withWords(finding: Finding | (Finding & Words)): Finding & Words {
  return 'tokenized' in finding ? finding : Object.assign({}, finding, wordsIn(finding));
}
