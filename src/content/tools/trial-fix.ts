import type { PageFinding, Retest } from '../../model/finding';
import type { Edit } from '../../model/details';
import { holderOf } from '../../page/details';
import { reexamine } from './describe';
import { PageView } from '../page-view';
import { elementOf } from '../registry';

/** Attributes that can be taken off and put back with no effect, as restoring their order needs. */
const INERT_ATTRIBUTE =
  /^(id|class|role|title|lang|dir|href|rel|target|tabindex|for|aria-(?!.*by$|controls|owns|details).*|data-.*)$/;

const undoById = new Map<string, (() => void)[]>();

/** Makes one edit and returns what takes it back, down to the order of the attributes. */
function applyEdit(element: Element, { attribute, value }: Edit): () => void {
  const attributes = [...element.attributes];
  const node = element.getAttributeNode(attribute);
  const previous = node?.value ?? null;
  const references = attribute === 'aria-labelledby' && previous === '' ? element.ariaLabelledByElements : null;
  const later = node ? attributes.slice(attributes.indexOf(node) + 1) : [];
  const isRemoved =
    value === null && !element.localName.includes('-') && later.every(({ name }) => INERT_ATTRIBUTE.test(name));
  // Where the order could not be restored, the attribute is blanked instead, which names nothing either.
  if (isRemoved) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value ?? '');

  return () => {
    if (previous === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, previous);
    if (references?.length) element.ariaLabelledByElements = references;
    for (const moved of isRemoved ? later : []) {
      if (moved.ownerElement) element.setAttributeNode(element.removeAttributeNode(moved));
    }
  };
}

const retest = (id: string): Retest<PageFinding> => ({ finding: reexamine(id, new PageView().layout)?.finding });

export function tryFix(id: string, edits: Edit[]): Retest<PageFinding> | null {
  const examined = reexamine(id, new PageView().layout);
  if (!examined) return null;
  const { element } = examined.control;
  const holder = holderOf(element, examined.label) ?? element;
  const undo = edits.map((edit) => applyEdit(edit.target === 'holder' ? holder : element, edit));
  undoById.set(id, [...(undoById.get(id) ?? []), ...undo]);
  return retest(id);
}

export function undoFix(id: string): Retest<PageFinding> | null {
  const undo = undoById.get(id);
  if (!undo) return null;
  for (const step of undo.toReversed()) step();
  undoById.delete(id);
  return retest(id);
}

export function undoAllFixes(): void {
  for (const id of [...undoById.keys()].toReversed()) undoFix(id);
}

export function hasTrialFix(element: Element): boolean {
  return [...undoById.keys()].some((id) => elementOf(id) === element);
}
