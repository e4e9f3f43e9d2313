import { FlatTree, ShadowRoots } from '../../page/dom/flat-tree';
import { Layout } from '../../page/visibility/rendering';

const shadowRoots = new ShadowRoots();
let currentTurn = 0;

/** Call when work goes on after the page has had a turn, in which it may have scrolled or changed. */
export function beginTurn(): void {
  currentTurn++;
}

/** What one piece of work knows of the page. Its layout is read anew in each turn. */
export class PageView {
  readonly tree = new FlatTree(shadowRoots);
  #turn = currentTurn;
  #current = new Layout(this.tree);

  get layout(): Layout {
    if (this.#turn !== currentTurn) {
      this.#turn = currentTurn;
      this.#current = new Layout(this.tree);
    }
    return this.#current;
  }
}
