import type { Edit, Trial } from '../../engine/model/fix';
import { labelOf } from '../../engine/page/controls/finding';
import { holderOf } from '../../engine/page/describe/details';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import { state } from './document';

/** Restoring the order of attributes means taking the later ones off and putting them back. For these, that has no effect. */
const HARMLESS_ATTRIBUTE =
  /^(id|class|role|title|lang|dir|href|rel|target|tabindex|for|aria-(?!.*by$|controls|owns|details).*|data-.*)$/;

/** By finding id, the steps that bring a control back as it was. */
const undoSteps = new Map<string, (() => void)[]>();

/** Makes one edit and returns what takes it back, down to the order of the attributes. */
function applyEdit(element: Element, { attribute, value }: Edit): () => void {
  const attributes = [...element.attributes];
  const node = element.getAttributeNode(attribute);
  const previous = node?.value ?? null;
  const references = attribute === 'aria-labelledby' && previous === '' ? element.ariaLabelledByElements : null;
  const later = node ? attributes.slice(attributes.indexOf(node) + 1) : [];
  const isRemoved =
    value === null && !element.localName.includes('-') && later.every(({ name }) => HARMLESS_ATTRIBUTE.test(name));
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

function checkAgain(id: string): Trial {
  return { finding: new DocumentView(state).examineAgain(id)?.finding };
}

export function tryFix(id: string, edits: Edit[]): Trial | null {
  const view = new DocumentView(state);
  const examined = view.examineAgain(id);
  if (!examined) return null;
  const { observation, finding } = examined;
  const { element } = observation.control;
  const steps = undoSteps.get(id) ?? [];
  const holder = holderOf(element, labelOf(observation, finding)) ?? element;
  for (const edit of edits) steps.unshift(applyEdit(edit.target === 'holder' ? holder : element, edit));
  undoSteps.set(id, steps);
  // The back button may bring this document back, when nobody knows of the trial any more.
  window.addEventListener('pagehide', undoAllFixes);
  return checkAgain(id);
}

export function undoFix(id: string): Trial | null {
  const steps = undoSteps.get(id);
  if (!steps) return null;
  for (const step of steps) step();
  undoSteps.delete(id);
  return checkAgain(id);
}

export function undoAllFixes(): void {
  for (const id of [...undoSteps.keys()].toReversed()) undoFix(id);
}
