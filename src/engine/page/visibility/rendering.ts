import type { FlatTree } from '../dom/flat-tree';
import { checkVisibility, matches, rectOf } from '../dom/nodes';
import { Box } from './box';
import type { Region } from './geometry/region';
import { noTransform, withOwnTransform } from './geometry/space';

export const OPAQUE_NOW = { opacityProperty: true, contentVisibilityAuto: true };
const DRAWN_NOW = { ...OPAQUE_NOW, visibilityProperty: true };
const INLINE_LEVEL = /^(inline|ruby|contents|none|math$|-webkit-inline)/;

/** Painted above the page, where no ancestor's opacity, clipping or filter reaches. */
const TOP_LAYER = ':modal,:popover-open';

export interface RenderingOptions {
  /** Without this, a region is what is on screen now, rather than what scrolling can reach. */
  mayScroll?: boolean;
  /** Also reads the styles that seldom hide anything: see second-look.ts. */
  isSecondLook?: boolean;
}

/** How the document is drawn at one moment. It remembers what it reads, so it must be made anew once the page's scripts have run. */
export class Rendering {
  readonly #boxes = new Map<Element, Box>();
  readonly mayScroll: boolean;
  readonly isSecondLook: boolean;
  /** What scrolling the page reaches, once that is known. */
  pageRegion?: Region;
  /** The font families that the page has loaded itself, once those are known. */
  webFonts?: Set<string>;

  constructor(
    readonly tree: FlatTree,
    { mayScroll = true, isSecondLook = false }: RenderingOptions = {},
  ) {
    this.mayScroll = mayScroll;
    this.isSecondLook = isSecondLook;
  }

  boxOf(element: Element): Box {
    let box = this.#boxes.get(element);
    if (!box) this.#boxes.set(element, (box = new Box(element)));
    return box;
  }

  displayOf(element: Element): string {
    return this.boxOf(element).display;
  }

  isBlockLevel(element: Element): boolean {
    return !INLINE_LEVEL.test(this.displayOf(element));
  }

  /** It has a box, or it has `display: contents`, for which `checkVisibility` is false although its children are drawn. */
  isRendered(element: Element): boolean {
    const box = this.boxOf(element);
    if (box.isRendered !== undefined) return box.isRendered;
    if (checkVisibility(element)) return (box.isRendered = true);
    // The parent first: asking for a style inside a hidden menu makes the browser compute those of all its ancestors.
    const parent = this.tree.parentOf(element);
    return (box.isRendered =
      !!parent && this.isRendered(parent) && box.display === 'contents' && !this.isSkipped(element));
  }

  /** Rendered, with `visibility: visible`. */
  isShown(element: Element): boolean {
    return this.isOpaque(this.boxOf(element)) || this.#isVisible(element);
  }

  /** Shown, and not made fully transparent by itself or an ancestor. */
  isOpaque(box: Box): boolean {
    const { element } = box;
    return (box.isOpaque ??=
      checkVisibility(element, DRAWN_NOW) || (this.#isVisible(element) && this.#willBeDrawn(element)));
  }

  /** Whether it hides its own children, as a closed `<details>` does with all but its summary. */
  skipsContent({ element, hidesContent }: Box): boolean {
    return hidesContent || (element instanceof HTMLDetailsElement && !element.open);
  }

  /** Left out of the flat tree, or in content that a rendered ancestor skips. */
  isSkipped(element: Element): boolean {
    const parent = this.tree.parentOf(element);
    if (!parent) return false;
    if (!this.displayOf(element)) return true;
    if (!this.isRendered(parent)) return this.isSkipped(parent);
    const box = this.boxOf(parent);
    return matches(element, 'details>summary') ? box.hidesContent : this.skipsContent(box);
  }

  /** The element's transforms together with its ancestors'. */
  transformOf(element: Element | undefined): DOMMatrix {
    if (!element) return noTransform();
    const box = this.boxOf(element);
    if (box.transform) return box.transform;
    const outer = this.transformOf(this.paintingParentOf(element));
    return (box.transform = box.canClip ? withOwnTransform(box.style, outer) : outer);
  }

  /** The parent whose effects reach the element, which one in the top layer does not have. */
  paintingParentOf(element: Element): Element | undefined {
    return matches(element, TOP_LAYER) ? undefined : this.tree.parentOf(element);
  }

  #isVisible(element: Element): boolean {
    return this.isRendered(element) && this.boxOf(element).style.visibility === 'visible';
  }

  /**
   * `checkVisibility` says no in three cases where a person would see the element: opacity on `display: contents`, which
   * has no effect; opacity on an ancestor of a dialog or popover; and content that is deferred until it is scrolled to.
   */
  #willBeDrawn(element: Element): boolean {
    let isInside = false;
    for (let step: Element | undefined = element; step; step = this.tree.parentOf(step)) {
      const box = this.boxOf(step);
      if (box.display === 'contents') continue;
      if (isInside && box.contentVisibility === 'auto') box.isDeferred = true;
      // Measuring an element makes the browser lay deferred content out, which measuring only its text would not.
      if (box.isDeferred) rectOf(element);
      if (checkVisibility(step, OPAQUE_NOW)) break;
      if (box.style.opacity === '0') return false;
      if (matches(step, TOP_LAYER)) break;
      isInside = true;
    }
    return true;
  }
}
