import type { Details, Edit } from '../../engine/model/details';
import type { PageFinding, Retest } from '../../engine/model/finding';
import { detailsOf, holderOf } from '../../engine/page/describe/details';
import { Locator } from '../../engine/page/describe/locator';
import { reexamine } from '../../engine/scan/in-frame/describe';
import { PageView } from '../../engine/scan/in-frame/document-view';

/** Attributes that can be taken off and put back with no effect, as restoring their order needs. */
const INERT_ATTRIBUTE =
  /^(id|class|role|title|lang|dir|href|rel|target|tabindex|for|aria-(?!.*by$|controls|owns|details).*|data-.*)$/;

/** A control as it was, and the steps that bring that back. */
interface Trial {
  finding: PageFinding;
  details: Details;
  undo: (() => void)[];
}

const trials = new Map<string, Trial>();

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

const retest = (id: string): Retest<PageFinding> => ({ finding: reexamine(id, new PageView().rendering)?.finding });

export function tryFix(id: string, edits: Edit[]): Retest<PageFinding> | null {
  const { rendering } = new PageView();
  const examined = reexamine(id, rendering);
  if (!examined) return null;
  const { finding, control, label } = examined;
  const trial = trials.get(id) ?? { finding, details: detailsOf(control, label, rendering, new Locator()), undo: [] };
  const holder = holderOf(control.element, label) ?? control.element;
  for (const edit of edits) trial.undo.unshift(applyEdit(edit.target === 'holder' ? holder : control.element, edit));
  trials.set(id, trial);
  // The back button may bring this document back, when nobody knows of the trial any more.
  window.addEventListener('pagehide', undoAllFixes);
  return retest(id);
}

export function undoFix(id: string): Retest<PageFinding> | null {
  const trial = trials.get(id);
  if (!trial) return null;
  for (const step of trial.undo) step();
  trials.delete(id);
  return retest(id);
}

export function undoAllFixes(): void {
  for (const id of [...trials.keys()].toReversed()) undoFix(id);
}

export function beforeTrials(): Pick<Trial, 'finding' | 'details'>[] {
  return [...trials.values()].map(({ finding, details }) => ({ finding, details }));
}
