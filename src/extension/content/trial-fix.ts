import type { Details, DetailsById } from '../../engine/model/details';
import type { Finding } from '../../engine/model/finding';
import type { Edit, Trial } from '../../engine/model/fix';
import { labelOf } from '../../engine/page/controls/finding';
import { detailsOf, holderOf } from '../../engine/page/describe/details';
import { Locator } from '../../engine/page/describe/locator';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import { state } from './document';

/** Restoring the order of attributes means taking the later ones off and putting them back. For these, that has no effect. */
const HARMLESS_ATTRIBUTE =
  /^(id|class|role|title|lang|dir|href|rel|target|tabindex|for|aria-(?!.*by$|controls|owns|details).*|data-.*)$/;

/** A control as it was, and the steps that bring that back. */
interface Original {
  finding: Finding;
  details: Details;
  undo: (() => void)[];
}

const originals = new Map<string, Original>();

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
  const original = originals.get(id) ?? {
    finding,
    details: detailsOf(observation, finding, view.rendering, new Locator()),
    undo: [],
  };
  const holder = holderOf(element, labelOf(observation, finding)) ?? element;
  for (const edit of edits) original.undo.unshift(applyEdit(edit.target === 'holder' ? holder : element, edit));
  originals.set(id, original);
  // The back button may bring this document back, when nobody knows of the trial any more.
  window.addEventListener('pagehide', undoAllFixes);
  return checkAgain(id);
}

export function undoFix(id: string): Trial | null {
  const original = originals.get(id);
  if (!original) return null;
  for (const step of original.undo) step();
  originals.delete(id);
  return checkAgain(id);
}

export function undoAllFixes(): void {
  for (const id of [...originals.keys()].toReversed()) undoFix(id);
}

export function beforeTrials(): { findings: Finding[]; details: DetailsById } {
  return {
    findings: [...originals.values()].map(({ finding }) => finding),
    details: Object.fromEntries([...originals].map(([id, { details }]) => [id, details])),
  };
}
