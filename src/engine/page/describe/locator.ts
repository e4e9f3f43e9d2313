import {
  attributeOf,
  childNodesOf,
  isElement,
  parentNodeOf,
  propertyOf,
  queryAll,
  rootOf,
  tagOf,
  type Root,
} from '../dom/nodes';
import { Headings } from './headings';

/** Letters and separators only: generated ids and classes (":r5:", "css-1x8k2") change from build to build. */
const STABLE_NAME = /^[a-z][a-z_-]*\d{0,3}$/i;
/** Classes that come and go with the state of a control. */
const STATE_CLASS =
  /(^|[-_])(is|has|js|active|open|opened|closed|selected|expanded|collapsed|current|visible|hidden|show)($|[-_])|focus|hover/i;

/** Makes selectors that are unique in their root. It remembers siblings and ids, so that many cost little more than one. */
export class Locator {
  readonly headings = new Headings();
  private readonly steps = new Map<Element, string>();
  private readonly families = new Map<ParentNode, Siblings>();
  private readonly idCounts = new Map<Root, Map<string, number>>();

  /** One selector for each shadow root on the way to the element, outermost first. */
  pathOf(element: Element): string[] {
    const root = rootOf(element);
    return [...(root instanceof ShadowRoot ? this.pathOf(root.host) : []), this.selectorOf(element, root)];
  }

  private selectorOf(element: Element, root: Root): string {
    const steps: string[] = [];
    for (let current: Node | null = element; current && isElement(current); current = parentNodeOf(current)) {
      const id = attributeOf(current, 'id');
      if (id && STABLE_NAME.test(id) && this.isUniqueId(id, root)) return [`#${id}`, ...steps].join(' > ');
      if (current === document.body) return ['body', ...steps].join(' > ');
      if (current === document.documentElement) return [':root', ...steps].join(' > ');
      steps.unshift(this.stepOf(current));
    }
    return [':host', ...steps].join(' > ');
  }

  isUniqueId(id: string, root: Root): boolean {
    let counts = this.idCounts.get(root);
    if (!counts) {
      // Quirks mode matches ids in any letter case.
      counts = tally([...queryAll(root, '[id]')].map((element) => attributeOf(element, 'id')?.toLowerCase() ?? ''));
      this.idCounts.set(root, counts);
    }
    return counts.get(id.toLowerCase()) === 1;
  }

  /** What tells an element from its siblings: its tag, a class, or else its position. */
  private stepOf(element: Element): string {
    let step = this.steps.get(element);
    if (step === undefined) {
      const parent = parentNodeOf(element) as ParentNode;
      let family = this.families.get(parent);
      if (!family) this.families.set(parent, (family = new Siblings(parent)));
      this.steps.set(element, (step = family.stepTo(element)));
    }
    return step;
  }
}

/** An element's tag, and its tag with each class that is likely to last. */
function namesOf(element: Element): string[] {
  const tag = CSS.escape(tagOf(element));
  const classes = [...propertyOf(element, 'classList')].filter(
    (name) => STABLE_NAME.test(name) && !STATE_CLASS.test(name),
  );
  return [tag, ...classes.map((name) => `${tag}.${name}`)];
}

const NEIGHBOURS = ['previousElementSibling', 'nextElementSibling'] as const;

const foldedNamesOf = (element: Element | null): string[] =>
  element ? namesOf(element).map((name) => name.toLowerCase()) : [];

/** The child elements of one parent. */
class Siblings {
  private positions: Map<Element, number> | undefined;
  private counts: Map<string, number> | undefined;

  constructor(private readonly parent: ParentNode) {}

  stepTo(element: Element): string {
    // The element may have been added since the list was made.
    if (this.positions && !this.positions.has(element)) this.positions = this.counts = undefined;
    const names = namesOf(element);
    // In a long list a neighbour nearly always shares a name, which spares reading all the others.
    const taken = NEIGHBOURS.flatMap((side) => foldedNamesOf(propertyOf(element, side)));
    const isUnique = (name: string): boolean =>
      !taken.includes(name) && (this.counts ??= tally([...this.list().keys()].flatMap(foldedNamesOf))).get(name) === 1;
    return names.find((name) => isUnique(name.toLowerCase())) ?? `${names[0]}:nth-child(${this.list().get(element)})`;
  }

  private list(): Map<Element, number> {
    return (this.positions ??= new Map(
      childNodesOf(this.parent)
        .filter(isElement)
        .map((element, index) => [element, index + 1]),
    ));
  }
}

function tally(names: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
