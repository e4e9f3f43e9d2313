import { clipPathRegion, clipRegion, frameOf } from './clip-shapes';
import { checkVisibility, matches, rectOf } from './dom';
import type { FlatTree } from './flat-tree';
import { EVERYWHERE, intersect, NOWHERE, type Region } from './region';
import { onceRendered, pageRegion, throughOverflow, viewportRegion } from './scrolling';

/** One element's style, each property read at most once, and what follows from it. */
export interface Box {
  element: Element;
  style: CSSStyleDeclaration;
  display: string | undefined;
  position: string | undefined;
  isOpaque: boolean | undefined;
  /** It has `content-visibility: auto` and is too far off screen to have taken its content's size. */
  isDeferred: boolean;
  containsFixed: boolean | undefined;
  shapes: Region | undefined;
  /** Where its in-flow content can be seen. */
  contentRegion: Region | undefined;
}

const VISIBLE = { visibilityProperty: true };
const VISIBLE_AND_OPAQUE = { visibilityProperty: true, opacityProperty: true };
const DRAWN_NOW = { ...VISIBLE_AND_OPAQUE, contentVisibilityAuto: true };
const OPAQUE = { opacityProperty: true };
const INLINE_LEVEL = /^(inline|ruby|contents|none|math$|-webkit-inline)/;
const CANNOT_CLIP = /^(inline$|contents|ruby|table-(row|header|footer))/;
const TOP_LAYER = ':modal,:popover-open';
const CONTAINS_FIXED = [
  'transform',
  'translate',
  'rotate',
  'scale',
  'perspective',
  'filter',
  'backdropFilter',
] as const;

/** The page's layout at one moment. It must be made anew once the page has had a turn. */
export class Layout {
  readonly #boxes = new Map<Element, Box>();
  readonly #root = document.documentElement;
  readonly #body: HTMLElement | null = document.body;
  /** The element whose `overflow` applies to the viewport instead of its own box. */
  #viewportOwner: Element | undefined;
  #page: Region | undefined;

  /** Without `mayScroll`, regions are what is on screen now rather than what scrolling can reach. */
  constructor(
    readonly tree: FlatTree,
    private readonly mayScroll = true,
  ) {}

  boxOf(element: Element): Box {
    let box = this.#boxes.get(element);
    if (!box) {
      box = {
        element,
        style: getComputedStyle(element),
        display: undefined,
        position: undefined,
        isOpaque: undefined,
        isDeferred: false,
        containsFixed: undefined,
        shapes: undefined,
        contentRegion: undefined,
      };
      this.#boxes.set(element, box);
    }
    return box;
  }

  displayOf(element: Element): string {
    const box = this.boxOf(element);
    return (box.display ??= box.style.display);
  }

  isBlockLevel(element: Element): boolean {
    return !INLINE_LEVEL.test(this.displayOf(element));
  }

  /** Rendered, with `visibility: visible`. */
  isShown(element: Element): boolean {
    return this.isOpaque(element) || checkVisibility(element, VISIBLE) || this.#isBoxlessIn(element, undefined);
  }

  /** Shown, and not made fully transparent by itself or an ancestor. */
  isOpaque(element: Element): boolean {
    return (this.boxOf(element).isOpaque ??=
      checkVisibility(element, DRAWN_NOW) || this.#isDeferred(element) || this.#isBoxlessIn(element, OPAQUE));
  }

  /** Whether the element hides its own children, as a closed `<details>` does with all but its summary. */
  skipsContent(element: Element): boolean {
    if (element instanceof HTMLDetailsElement && !element.open) return true;
    return this.boxOf(element).style.contentVisibility === 'hidden' && !CANNOT_CLIP.test(this.displayOf(element));
  }

  /** Where the element's own box can be seen. */
  regionOf(element: Element): Region {
    const box = this.boxOf(element);
    const shapes = this.#shapesOf(box);
    // Screen-reader text ends here, before its ancestors are read.
    if (shapes === NOWHERE) return NOWHERE;
    const parent = this.tree.parentOf(element);
    const position = this.#positionOf(box);
    if (position !== 'absolute' && position !== 'fixed')
      return intersect(parent ? this.contentRegionOf(parent) : this.#pageRegion(), shapes);
    return intersect(this.#positionedRegionIn(matches(element, TOP_LAYER) ? undefined : parent, position), shapes);
  }

  contentRegionOf(element: Element): Region {
    const box = this.boxOf(element);
    if (!box.contentRegion) {
      const outer = this.regionOf(element);
      box.contentRegion = outer === NOWHERE ? NOWHERE : this.#throughOverflow(box, outer);
    }
    return box.contentRegion;
  }

  /** Whether the element will be drawn once it is scrolled to. If so, this marks the boxes that wait for that. */
  #isDeferred(element: Element): boolean {
    if (!checkVisibility(element, VISIBLE_AND_OPAQUE)) return false;
    // Measuring an element lays it out. Measuring only its text would not.
    rectOf(element);
    for (let ancestor = this.tree.parentOf(element); ancestor; ancestor = this.tree.parentOf(ancestor)) {
      const box = this.boxOf(ancestor);
      box.isDeferred = box.style.contentVisibility === 'auto';
    }
    return true;
  }

  /** `checkVisibility` is false for `display: contents`, whose children show all the same. */
  #isBoxlessIn(element: Element, options: CheckVisibilityOptions | undefined): boolean {
    if (this.displayOf(element) !== 'contents' || this.boxOf(element).style.visibility !== 'visible') return false;
    let [child, parent] = [element, this.tree.parentOf(element)];
    while (parent && this.displayOf(parent) === 'contents') [child, parent] = [parent, this.tree.parentOf(parent)];
    return (
      !!parent && checkVisibility(parent, options) && (!this.skipsContent(parent) || matches(child, 'details>summary'))
    );
  }

  #positionOf(box: Box): string {
    if (box.position === undefined) {
      const { position } = box.style;
      box.position = position === 'static' || this.displayOf(box.element) === 'contents' ? 'static' : position;
    }
    return box.position;
  }

  /** A positioned box escapes the overflow of ancestors below its containing block, but not their clipping shapes. */
  #positionedRegionIn(ancestor: Element | undefined, position: string): Region {
    if (!ancestor) return position === 'fixed' ? viewportRegion() : this.#pageRegion();
    const box = this.boxOf(ancestor);
    if ((position === 'absolute' && this.#positionOf(box) !== 'static') || this.#containsFixed(box))
      return this.contentRegionOf(ancestor);
    const parent = matches(ancestor, TOP_LAYER) ? undefined : this.tree.parentOf(ancestor);
    return intersect(this.#positionedRegionIn(parent, position), this.#shapesOf(box));
  }

  #containsFixed(box: Box): boolean {
    const { element, style } = box;
    return (box.containsFixed ??=
      !CANNOT_CLIP.test(this.displayOf(element)) &&
      (CONTAINS_FIXED.some((property) => style[property] !== 'none') ||
        /layout|paint|strict|content/.test(style.contain) ||
        /transform|translate|rotate|scale|perspective|filter/.test(style.willChange) ||
        style.contentVisibility !== 'visible'));
  }

  /** What `clip-path` and `clip` let through. */
  #shapesOf(box: Box): Region {
    if (box.shapes) return box.shapes;
    const { element, style } = box;
    const { clipPath } = style;
    let region = EVERYWHERE;
    if (clipPath !== 'none' && this.displayOf(element) !== 'contents')
      region = intersect(region, clipPathRegion(clipPath, frameOf(element)));
    const position = this.#positionOf(box);
    const clip = position === 'absolute' || position === 'fixed' ? style.getPropertyValue('clip') : 'auto';
    return (box.shapes = clip === 'auto' ? region : intersect(region, clipRegion(clip, frameOf(element))));
  }

  #throughOverflow({ element, style, isDeferred }: Box, outer: Region): Region {
    if (isDeferred && this.mayScroll) return onceRendered(element, style, outer);
    let { overflow } = style;
    if (overflow === 'visible') {
      const { contain } = style;
      if (contain === 'none' || !/paint|strict|content/.test(contain)) return outer;
      overflow = 'clip';
    }
    if (element === this.#root || element === this.#findViewportOwner()) return outer;
    if (CANNOT_CLIP.test(this.displayOf(element)) && !(element instanceof SVGSVGElement)) return outer;
    return throughOverflow(element, style, overflow, outer, this.mayScroll);
  }

  #findViewportOwner(): Element {
    return (this.#viewportOwner ??=
      this.#body && this.boxOf(this.#root).style.overflow === 'visible' ? this.#body : this.#root);
  }

  #pageRegion(): Region {
    if (!this.mayScroll) return viewportRegion();
    return (this.#page ??= pageRegion(
      this.boxOf(this.#findViewportOwner()).style.overflow,
      this.boxOf(this.#body ?? this.#root).style,
    ));
  }
}
