import type { LabelSource } from '../../model/finding';
import { attributeOf, collapseSpaces, matches } from '../dom/nodes';
import { dropDownOf, isLabelable, isTextButton, type Control } from '../dom/roles';
import type { Rendering } from '../visibility/rendering';
import { showsBuiltInText } from '../visibility/text-visibility';
import { visibleTextOf, type VisibleText } from './visible-text';

export interface Label {
  source: LabelSource;
  /** The elements that show it. */
  elements: Element[];
  shown: VisibleText;
  /** Where each further element's text starts. */
  parts?: number[];
}

/** A label whose text is an attribute's value. */
export function builtInLabel(source: LabelSource, element: Element, value: string): Label {
  const text = collapseSpaces(value).trim();
  const pieces = [{ parent: element, start: 0, end: text.length, crossed: [] }];
  return { source, elements: [element], shown: { text, pieces, joints: [] } };
}

function labelsIn(
  source: LabelSource,
  elements: readonly Element[],
  { element, role }: Control,
  rendering: Rendering,
): Label[] {
  const labels: Label[] = [];
  for (const holder of elements) {
    const shown = visibleTextOf(holder, element, role, rendering);
    if (shown.text) labels.push({ source, elements: [holder], shown });
  }
  return labels;
}

function associatedLabels(control: Control, rendering: Rendering): Label[] {
  return isLabelable(control.tag)
    ? labelsIn('label', rendering.tree.labelsOf(control.element), control, rendering)
    : [];
}

function ownLabel(control: Control, rendering: Rendering): Label[] {
  const { element, tag } = control;
  if (tag !== 'input' && tag !== 'option') return labelsIn('self', [element], control, rendering);
  const label =
    tag === 'option'
      ? builtInLabel('self', element, (element as HTMLOptionElement).label)
      : isTextButton(element) && builtInLabel('value', element, attributeOf(element, 'value') ?? '');
  return label && label.shown.text && showsBuiltInText(dropDownOf(element, tag) ?? element, rendering) ? [label] : [];
}

function referencedLabel(control: Control, rendering: Rendering): Label[] {
  const others = [...new Set(control.references)].filter((reference) => reference !== control.element);
  const [first, ...rest] = labelsIn('aria-labelledby', others, control, rendering);
  if (!first) return [];
  for (const { elements, shown } of rest) {
    const offset = first.shown.text.length + 1;
    (first.parts ??= []).push(offset);
    first.elements.push(...elements);
    first.shown.text += ` ${shown.text}`;
    for (const joint of shown.joints) first.shown.joints.push(joint + offset);
    for (const piece of shown.pieces)
      first.shown.pieces.push({ ...piece, start: piece.start + offset, end: piece.end + offset });
  }
  return [first];
}

const SOURCES = [associatedLabels, ownLabel, referencedLabel];
const SOURCES_BESIDE_STATE = [associatedLabels, referencedLabel, ownLabel];

/** Whether a button opens a list. If something else labels it, the words in it are the chosen value. */
const opensList = ({ element }: Control): boolean =>
  matches(element, '[aria-haspopup=listbox i],[aria-haspopup=menu i],[aria-haspopup=true i],[aria-haspopup=tree i]');

/** A switch's own text may be its state ("On"), and that of a button which picks from a list box is its value. */
function mayShowState({ element, role, references }: Control, { tree }: Rendering): boolean {
  if (role === 'switch') return true;
  const isLabelledElsewhere = references.length > 0 && !references.some((target) => tree.contains(element, target));
  return isLabelledElsewhere && matches(element, '[aria-haspopup=listbox i]');
}

/** The labels from the first source that shows text. Where there are several, the name may hold any one. */
export function visibleLabelsOf(control: Control, rendering: Rendering): Label[] {
  for (const source of mayShowState(control, rendering) ? SOURCES_BESIDE_STATE : SOURCES) {
    const labels = source(control, rendering);
    if (labels.length > 0) return labels;
  }
  return [];
}

/** The words in a button that also has a `<label>`. A person may call it by either. */
export function ownWordsOf(control: Control, rendering: Rendering): Label | undefined {
  const isLabelled = control.role === 'button' && rendering.tree.labelsOf(control.element).length > 0;
  return isLabelled && !opensList(control) ? ownLabel(control, rendering)[0] : undefined;
}
