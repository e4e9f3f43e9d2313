import { FlatTree, ShadowRoots } from '../../page/dom/flat-tree';
import { Rendering } from '../../page/visibility/rendering';

const shadowRoots = new ShadowRoots();
let currentSlice = 0;

/** Call when work goes on after the page has had a turn, in which it may have scrolled or changed. */
export function beginSlice(): void {
  currentSlice++;
}

/** What one piece of work knows of the page. Its layout is read anew in each turn. */
export class PageView {
  readonly tree = new FlatTree(shadowRoots);
  #slice = currentSlice;
  #current = new Rendering(this.tree);

  get rendering(): Rendering {
    if (this.#slice !== currentSlice) {
      this.#slice = currentSlice;
      this.#current = new Rendering(this.tree);
    }
    return this.#current;
  }
}
