import { matches, propertyOf, queryAll, rectOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import type { Label } from '../label/label';
import { visibleTextOf } from '../label/visible-text';
import type { Rendering } from '../visibility/rendering';

// Scripts such as select2, TinyMCE and CKEditor hide a native field and put a widget beside or around it.
// The <label> stays tied to the hidden field, so it gives the widget no name.

const REPLACEABLE_FIELD = 'select,textarea,input:not([type]),input[type=text],input[type=date],input[type=number]';
/** The parts of a widget that can stand for a `<textarea>`. An editor's toolbar has buttons and lists, which cannot. */
const TEXT_PART = 'iframe,textarea,[role=textbox],[contenteditable]:not([contenteditable=false])';
const ANY_PART = `${TEXT_PART},input:not([type=hidden]),[role=combobox],[role=listbox],[role=slider],[aria-haspopup]`;
/** How deep in its widget the part that takes focus may lie. */
const DEEPEST_PART = 8;

function isConcealed(field: Element, rendering: Rendering): boolean {
  return !rendering.isShown(field) || rectOf(field).width <= 2 || matches(field, '[aria-hidden=true][tabindex="-1"]');
}

/** Only a widget's first part stands for it, so that it is listed once. */
function isFirstPart(part: Element, widget: Element, selector: string, rendering: Rendering): boolean {
  const parts = [widget, ...queryAll(widget, selector)].filter((candidate) => matches(candidate, selector));
  return parts.find((candidate) => rendering.isShown(candidate)) === part;
}

/** The `<label>`s of the hidden field that the widget with this part stands for, or those that point to the widget in vain. */
function labelsForWidgetOf(part: Element, rendering: Rendering): Element[] {
  const { tree } = rendering;
  const isReplaced = (field: Element | null | undefined): field is Element =>
    !!field &&
    field !== part &&
    matches(field, REPLACEABLE_FIELD) &&
    tree.labelsOf(field).length > 0 &&
    isConcealed(field, rendering);
  const inner = [...queryAll(part, REPLACEABLE_FIELD)].find(isReplaced);
  if (inner) return tree.labelsOf(inner);
  let widget: Element | undefined = part;
  for (let depth = 0; widget && depth <= DEEPEST_PART; depth++, widget = tree.parentOf(widget)) {
    const strays = tree.strayLabelsOf(widget);
    // A label that points to a group of native fields names the group.
    if (strays.length > 0)
      return !matches(part, 'input,textarea') && isFirstPart(part, widget, ANY_PART, rendering) ? strays : [];
    const field = [propertyOf(widget, 'previousElementSibling'), propertyOf(widget, 'nextElementSibling')].find(
      isReplaced,
    );
    if (field)
      return isFirstPart(part, widget, matches(field, 'textarea') ? TEXT_PART : ANY_PART, rendering)
        ? tree.labelsOf(field)
        : [];
  }
  return [];
}

/** The visible `<label>`s that are meant for a control's widget, but give it no name. */
export function inheritedLabelsOf({ element, role }: Control, rendering: Rendering): Label[] {
  const { tree } = rendering;
  const comesBefore = (label: Element): boolean =>
    !!(label.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
  return labelsForWidgetOf(element, rendering)
    .filter(comesBefore)
    .flatMap((label) => {
      // A label may wrap the widget too, whose text is the chosen value.
      const widget = tree.childrenOf(label).find((child) => tree.contains(child as Element, element)) as
        | Element
        | undefined;
      const shown = visibleTextOf(label, widget ?? element, role, rendering);
      return shown.text ? { source: 'nearby' as const, elements: [label], shown } : [];
    });
}
