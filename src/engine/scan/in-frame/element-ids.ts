import { isConnected } from '../../page/dom/nodes';

/** Gives elements the ids by which they are known outside their frame. It does not keep them alive. */
export class ElementIds {
  /** Part of every id, so that one from before a navigation finds nothing. */
  readonly documentKey = Math.random().toString(36).slice(2, 7);
  readonly #numbers = new WeakMap<Element, number>();
  readonly #elements = new Map<number, WeakRef<Element>>();
  #prefix = '';
  #count = 0;

  setFrameId(frameId: number): void {
    this.#prefix = `${frameId}.${this.documentKey}.`;
  }

  idOf(element: Element): string {
    let number = this.#numbers.get(element);
    if (number === undefined) {
      number = this.#count++;
      this.#numbers.set(element, number);
      this.#elements.set(number, new WeakRef(element));
    }
    return this.#prefix + number;
  }

  /** The element behind a finding's or an advisory's id, while it is in the page. */
  elementOf(id: string): Element | undefined {
    if (!id.startsWith(this.#prefix)) return undefined;
    const element = this.#elements.get(Number.parseInt(id.slice(this.#prefix.length), 10))?.deref();
    return element && isConnected(element) ? element : undefined;
  }

  forgetCollected(): void {
    for (const [number, reference] of this.#elements) if (!reference.deref()) this.#elements.delete(number);
  }
}
