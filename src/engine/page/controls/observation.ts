import type { Finding } from '../../model/finding';
import { LIMITS } from '../../model/report';
import type { Control } from '../dom/roles';
import type { Label } from '../label/label';
import type { Name } from '../name/name';

/** What a frame has read of one control, before it is judged. It holds elements, so it never leaves the frame. */
export interface Observation {
  control: Control;
  name: Name;
  /** At least one, and all from the same source. The name may hold any of them. */
  labels: Label[];
  /** The words in a button whose `labels` are `<label>` elements. */
  ownWords?: Label;
  /** Set if it is an advisory rather than a control in the rule's scope. */
  advice?: Advice;
}

export type Advice = Required<Pick<Finding, 'kind'>> & Pick<Finding, 'suggestion' | 'pictureKey'>;

export function isTooLong({ name, labels, ownWords }: Observation): boolean {
  const exceeds = (label: Label | undefined): boolean => !!label && label.shown.text.length > LIMITS.characters;
  return name.text.length > LIMITS.characters || labels.some(exceeds) || exceeds(ownWords);
}
