import {
  attributeOf,
  childNodesOf,
  closest,
  idsIn,
  matches,
  parentElementOf,
  parentNodeOf,
  queryAll,
  referenceAttributeOf,
  rootOf,
  type Root,
} from './nodes';
import type { Internals, Privileges } from './privileges';
import { isCustomTag, ShadowRoots } from './shadow-hosts';

function hostOf(element: Element): Element | undefined {
  const root = rootOf(element);
  return root === document ? undefined : (root as ShadowRoot).host;
}

/** The DOM as it is rendered: shadow roots in place of their hosts' children, assigned nodes inside their slots. */
export class FlatTree {
  readonly #slotsByRoot = new Map<ShadowRoot, Map<Node, Element>>();
  readonly #labelsByRoot = new Map<Root, Map<Element, Element[]>>();
  readonly #strayLabelsByRoot = new Map<Root, Map<string | null, Element[]>>();
  readonly #referrersByRoot = new Map<Root, Record<string, Map<string, Element>>>();

  constructor(
    readonly shadowRoots: ShadowRoots,
    readonly privileges: Privileges,
  ) {}

  internalsOf(element: Element, tag: string): Internals | undefined {
    return isCustomTag(tag) ? this.privileges.internalsOf(element) : undefined;
  }

  childrenOf(element: Element): Node[] {
    if (this.shadowRoots.isEmpty) return childNodesOf(element);
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : childNodesOf(this.shadowRoots.get(element) ?? element);
  }

  parentOf(node: Node): Element | undefined {
    const parent = parentElementOf(node);
    // Above the top element lies a shadow root or the document.
    if (!parent) return parentNodeOf(node) === document ? undefined : (parentNodeOf(node) as ShadowRoot | null)?.host;
    const root = this.shadowRoots.isEmpty ? undefined : this.shadowRoots.get(parent);
    return (root && this.#slotsOf(root).get(node)) ?? parent;
  }

  closest(element: Element, selector: string): Element | undefined {
    if (this.shadowRoots.isEmpty) return closest(element, selector) ?? undefined;
    let ancestor: Element | undefined = element;
    while (ancestor && !matches(ancestor, selector)) ancestor = this.parentOf(ancestor);
    return ancestor;
  }

  contains(ancestor: Element, element: Element): boolean {
    let current: Element | undefined = element;
    while (current && current !== ancestor) current = this.parentOf(current);
    return current !== undefined;
  }

  /** Where a reference to an element ends: its shadow root may pass it on. Nothing if that names an id which it lacks. */
  referenceTargetOf(element: Element): Element | undefined {
    const root: (ShadowRoot & { referenceTarget?: string | null }) | null =
      this.shadowRoots.get(element) ?? this.shadowRoots.find(element);
    if (typeof root?.referenceTarget !== 'string') return element;
    const target = root.getElementById(root.referenceTarget);
    return target ? this.referenceTargetOf(target) : undefined;
  }

  /** The associated `<label>`s, with those of each host whose shadow root passes references on to the control. */
  labelsOf(control: Element): Element[] {
    const labels = this.#ownLabelsOf(control);
    if (this.shadowRoots.isEmpty) return labels;
    if (this.referenceTargetOf(control) !== control) return [];
    const inherited: Element[] = [];
    for (let host = hostOf(control); host && this.referenceTargetOf(host) === control; host = hostOf(host))
      inherited.unshift(...this.#ownLabelsOf(host));
    return [...inherited, ...labels];
  }

  /** The `<label>`s whose `for` names an element that cannot have one, such as a widget's `<div>`. */
  strayLabelsOf(element: Element): Element[] {
    const id = attributeOf(element, 'id');
    if (!id) return [];
    const root = rootOf(element);
    let strays = this.#strayLabelsByRoot.get(root);
    if (!strays) {
      const labels = [...queryAll(root, 'label[for]')].filter((label) => !(label as HTMLLabelElement).control);
      this.#strayLabelsByRoot.set(root, (strays = Map.groupBy(labels, (label) => attributeOf(label, 'for'))));
    }
    return strays.get(id) ?? [];
  }

  /** The `labels` property would search the whole page anew for each control. */
  #ownLabelsOf(control: Element): Element[] {
    if (!attributeOf(control, 'id') && !closest(control, 'label')) return [];
    const root = rootOf(control);
    let labels = this.#labelsByRoot.get(root);
    if (!labels) {
      labels = new Map();
      for (const label of queryAll(root, 'label')) {
        const labelled = (label as HTMLLabelElement).control;
        if (labelled) labels.set(labelled, [...(labels.get(labelled) ?? []), label]);
      }
      this.#labelsByRoot.set(root, labels);
    }
    return labels.get(control) ?? [];
  }

  /** The first element in the same tree as `neighbour` whose attribute lists this one's id. */
  referrerOf(element: Element, attribute: 'aria-labelledby' | 'aria-owns', neighbour = element): Element | undefined {
    const id = attributeOf(element, 'id');
    if (!id) return undefined;
    const root = rootOf(neighbour);
    let referrers = this.#referrersByRoot.get(root);
    if (!referrers) this.#referrersByRoot.set(root, (referrers = {}));
    const isOwning = attribute === 'aria-owns';
    const idsOf = (referrer: Element): string[] =>
      idsIn(referrer, isOwning ? attribute : (referenceAttributeOf(referrer) as string));
    referrers[attribute] ??= new Map(
      [...queryAll(root, isOwning ? '[aria-owns]' : '[aria-labelledby],[aria-labeledby]')]
        .toReversed()
        .flatMap((referrer) => idsOf(referrer).map((listed) => [listed, referrer] as const)),
    );
    return referrers[attribute].get(id);
  }

  /** Sorts elements into rendered order. Those that are not rendered, for want of a slot, are left out. */
  inOrder(elements: Element[], top: Element): Element[] {
    const wanted = new Set(elements);
    const onPath = new Set<Node>();
    for (const element of elements) {
      for (let step: Element | undefined = element; step && !onPath.has(step); step = this.parentOf(step))
        onPath.add(step);
    }
    const ordered: Element[] = [];
    const visit = (element: Element): void => {
      if (wanted.has(element)) ordered.push(element);
      for (const child of this.childrenOf(element)) if (onPath.has(child)) visit(child as Element);
    };
    visit(top);
    return ordered;
  }

  /** `assignedSlot` is null for a closed root, so the slots are asked instead. */
  #slotsOf(root: ShadowRoot): Map<Node, Element> {
    let slots = this.#slotsByRoot.get(root);
    if (!slots) {
      slots = new Map();
      for (const slot of root.querySelectorAll('slot')) {
        if (slot instanceof HTMLSlotElement) for (const node of slot.assignedNodes()) slots.set(node, slot);
      }
      this.#slotsByRoot.set(root, slots);
    }
    return slots;
  }
}
