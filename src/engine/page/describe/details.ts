import { selectorOf, type Details, type LabelHolder } from '../../model/details';
import type { Finding } from '../../model/finding';
import { labelOf } from '../controls/finding';
import type { Observation } from '../controls/observation';
import { attributeOf, queryAll, referenceAttributeOf, rootOf, tagOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import type { Label } from '../label/label';
import { ariaNameOf } from '../name/name';
import { nameFromReference, nativeNameOf } from '../name/native-name';
import type { Rendering } from '../visibility/rendering';
import { cluesOf } from './clues';
import type { Locator } from './locator';
import { attributesBesides, snippetOf } from './snippet';

const HOLDS_VALUE = 'input,select,textarea,[contenteditable],[role=textbox],[role=combobox],[role=searchbox]';

/** The element that a fix may point `aria-labelledby` to. */
export function holderOf(control: Element, { source, elements: [element] }: Label): Element | undefined {
  // The target shows the label but gives another name. So the fix has the control refer to itself, and its `aria-label`.
  if (source === 'aria-labelledby') return control;
  const isReferable =
    source === 'nearby' ? !element?.contains(control) : source === 'self' || source === 'value' || source === 'label';
  return isReferable && element && rootOf(element) === rootOf(control) ? element : undefined;
}

function describeHolder(
  holder: Element,
  control: Element,
  label: string,
  rendering: Rendering,
): LabelHolder | undefined {
  const root = rootOf(holder);
  const own = attributeOf(holder, 'id');
  // An id that is shared or has spaces cannot be referred to, and is not ours to change.
  if (own && (/\s/.test(own) || root.getElementById(own) !== holder)) return undefined;
  const stem = `${
    label
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.slice(0, 3)
      .join('-') ?? tagOf(holder)
  }-label`;
  let id = own || stem;
  if (!own) for (let number = 2; root.getElementById(id); number++) id = `${stem}-${number}`;
  return {
    tag: tagOf(holder),
    attributes: attributesBesides(holder, []),
    id,
    hasId: !!own,
    name: nameFromReference(holder, control, rendering),
  };
}

/** As much as it takes to know a control again, whether or not it has a finding. */
export function plainDetailsOf(element: Element, { tree }: Rendering, locator: Locator): Details {
  return {
    framePath: [],
    path: locator.pathOf(element),
    snippet: '',
    clues: cluesOf(element, tree, locator),
    labelSources: [],
    nameSources: [],
    markup: { tag: tagOf(element), attributes: '', ariaLabel: null, ariaLabelledby: null, nativeName: '' },
  };
}

export function detailsOf(observation: Observation, finding: Finding, rendering: Rendering, locator: Locator): Details {
  const { control, name } = observation;
  const { element, tag, references } = control;
  const label = labelOf(observation, finding);
  const selector = (source: Element): string => selectorOf({ path: locator.pathOf(source) });
  const holder = holderOf(element, label);
  const { text } = label.shown;
  // A name worked out from content would take in a nested field's value, and details are stored.
  const holdsField = (source: Element): boolean =>
    [...queryAll(source, HOLDS_VALUE)].some((field) => field !== element);
  const embedsField = [element, ...rendering.tree.labelsOf(element)].some(holdsField);
  const referenceAttribute = referenceAttributeOf(element) ?? 'aria-labelledby';
  const starts = [0, ...(label.parts ?? [])];
  return {
    ...plainDetailsOf(element, rendering, locator),
    snippet: snippetOf(element, rendering.tree),
    labelSources: label.elements.flatMap((source, index) =>
      source === element
        ? []
        : { selector: selector(source), text: text.slice(starts[index], starts[index + 1]).trim() },
    ),
    nameSources: (name.mechanism === 'aria-labelledby' ? references : []).map((source) => ({
      selector: selector(source),
      text: ariaNameFrom(source, control, rendering),
    })),
    markup: {
      tag,
      attributes: attributesBesides(element, ['aria-label', referenceAttribute]),
      ariaLabel: attributeOf(element, 'aria-label'),
      ariaLabelledby: attributeOf(element, referenceAttribute),
      isMisspelt: referenceAttribute === 'aria-labeledby' || undefined,
      nativeName: embedsField ? '' : nativeNameOf(control, rendering).text,
      holder: holder && !holdsField(holder) ? describeHolder(holder, element, text, rendering) : undefined,
    },
  };
}

function ariaNameFrom(source: Element, control: Control, rendering: Rendering): string {
  const name = ariaNameOf({ ...control, references: [source] }, rendering);
  return name?.mechanism === 'aria-labelledby' ? name.text : '';
}
