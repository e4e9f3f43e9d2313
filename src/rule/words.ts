import type { Subject, Words } from '../model/finding';
import { isPlain, plainWordsOf } from './plain-text';
import { foldCase, normalizedText, prepare } from './prepare';
import { read, wordsOf } from './reading';

export function wordsInFull({ visibleLabel, accessibleName, layout }: Subject): Words {
  const label = prepare(visibleLabel, { fold: foldCase, keepBrackets: false, joints: layout?.joints });
  const name = prepare(accessibleName, { fold: foldCase, keepBrackets: false });
  return {
    normalized: { visibleLabel: normalizedText(label), accessibleName: normalizedText(name) },
    tokenized: { visibleLabel: wordsOf(read(label)), accessibleName: wordsOf(read(name)) },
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
