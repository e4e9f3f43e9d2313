import { clipPathRegion, clipRegion, hidesAnyBox } from './clip-shapes';
import { checkVisibility, matches, propertyOf, rectOf } from './dom';
import type { FlatTree } from './flat-tree';
import { frameOf, onScreen, turnedBy, UPRIGHT } from './frames';
import { EVERYWHERE, intersect, NOWHERE, overlaps, type Region } from './region';
import { pageRegion, throughOverflow, viewportRegion } from './scrolling';

/** One element's style, each property read at most once, and what follows from it. */
export class Box {
  display?: string;
  position?: string;
  /** Its `content-visibility`, or `deferred` if that is `auto` and the box is too far off screen to have taken its content's size. */
  skips?: string;
  isOpaque?: boolean;
  isVeiled?: boolean;
  holdsFixed?: boolean;
  turn?: DOMMatrix;
  /** Whether what it clips was worked out without reading its turn. */
  isRough?: boolean;
  shapes?: Region;
  /** Where its in-flow content can be seen. */
  inside?: Region;

  constructor(readonly style: CSSStyleDeclaration) {}
}

const OPAQUE_NOW = { opacityProperty: true, contentVisibilityAuto: true };
const DRAWN_NOW = { ...OPAQUE_NOW, visibilityProperty: true };
const INLINE_LEVEL = /^(inline|ruby|contents|none|math$|-webkit-inline)/;
const CANNOT_CLIP = /^(inline$|contents|ruby|table-(row|header|footer))/;

/** Painted above the page, where no ancestor's opacity, clipping or filter reaches. */
const TOP_LAYER = ':modal,:popover-open';

const CONTAINS_FIXED = 'transform translate rotate scale perspective filter backdrop-filter'.split(' ');

/** A box's own text has no element to ask, but while it is deferred it is missing from `innerText`. */
function defersContent(element: Element): boolean {
  const child = propertyOf(element, 'firstElementChild');
  return !(child && checkVisibility(child, OPAQUE_NOW)) && !propertyOf(element as HTMLElement, 'innerText');
}

/** The page's layout at one moment. It must be made anew once the page has had a turn. */
export class Layout {
  readonly #boxes = new Map<Element, Box>();
  readonly #mayScroll: boolean;
  readonly #root = document.documentElement;
  readonly #body: HTMLElement | null = document.body;
  /** The element whose `overflow` applies to the viewport instead of its own box. */
  #viewportOwner: Element | undefined;
  #page: Region | undefined;

  /** Without `mayScroll`, regions are what is on screen now rather than what scrolling can reach. With `mindsVeils`, veiled text is left out. */
  constructor(
    readonly tree: FlatTree,
    mayScroll = true,
    readonly mindsVeils = false,
  ) {
    this.#mayScroll = mayScroll;
  }

  boxOf(element: Element): Box {
    let box = this.#boxes.get(element);
    if (!box) this.#boxes.set(element, (box = new Box(getComputedStyle(element))));
    return box;
  }

  displayOf(element: Element): string {
    const box = this.boxOf(element);
    return (box.display ??= box.style.display);
  }

  isBlockLevel(element: Element): boolean {
    return !INLINE_LEVEL.test(this.displayOf(element));
  }

  isOutOfFlow(element: Element): boolean {
    return /absolute|fixed/.test(this.#positionOf(element));
  }

  /** `checkVisibility` is false for `display: contents`, whose children are rendered all the same. */
  isRendered(element: Element): boolean {
    if (checkVisibility(element)) return true;
    const parent = this.displayOf(element) === 'contents' && this.tree.parentOf(element);
    return !!parent && this.isRendered(parent) && !this.isSkipped(element);
  }

  /** Rendered, with `visibility: visible`. */
  isShown(element: Element): boolean {
    return this.isOpaque(element) || this.#isVisible(element);
  }

  /** Shown, and not made fully transparent by itself or an ancestor. */
  isOpaque(element: Element): boolean {
    return (this.boxOf(element).isOpaque ??=
      checkVisibility(element, DRAWN_NOW) || (this.#isVisible(element) && this.#willBeDrawn(element)));
  }

  /** Whether the element hides its own children, as a closed `<details>` does with all but its summary. */
  skipsContent(element: Element): boolean {
    if (element instanceof HTMLDetailsElement && !element.open) return true;
    return this.hidesContent(element);
  }

  /** `content-visibility: hidden`, where that applies. */
  hidesContent(element: Element): boolean {
    return (
      this.#skipsOf(element) === 'hidden' &&
      this.#canClip(element) &&
      !this.displayOf(element).endsWith('table') &&
      checkVisibility(element)
    );
  }

  /** Left out of the flat tree, or in content that a rendered ancestor skips. */
  isSkipped(element: Element): boolean {
    const parent = this.tree.parentOf(element);
    if (!parent) return false;
    if (!this.displayOf(element)) return true;
    return checkVisibility(parent)
      ? matches(element, 'details>summary')
        ? this.hidesContent(parent)
        : this.skipsContent(parent)
      : this.isSkipped(parent);
  }

  /** Where the element's own box can be seen. */
  regionOf(element: Element): Region {
    const shapes = this.#shapesOf(element);
    // Screen-reader text ends here, before its ancestors are read.
    if (shapes === NOWHERE) return NOWHERE;
    if (this.isOutOfFlow(element)) return this.#positionedRegionOf(element, this.#positionOf(element));
    const parent = this.tree.parentOf(element);
    return intersect(parent ? this.contentRegionOf(parent) : this.#pageRegion(), shapes);
  }

  contentRegionOf(element: Element): Region {
    return (this.boxOf(element).inside ??= this.#throughOverflow(element, this.regionOf(element)));
  }

  /** How its own transforms and its ancestors' turn the element. */
  turnOf(element: Element | undefined): DOMMatrix {
    if (!element) return UPRIGHT;
    const box = this.boxOf(element);
    if (box.turn) return box.turn;
    const outer = this.turnOf(this.paintingParentOf(element));
    return (box.turn = this.#canClip(element) ? turnedBy(box.style, outer) : outer);
  }

  /** The parent whose effects reach the element, which one in the top layer does not have. */
  paintingParentOf(element: Element): Element | undefined {
    return matches(element, TOP_LAYER) ? undefined : this.tree.parentOf(element);
  }

  #isVisible(element: Element): boolean {
    return this.isRendered(element) && this.boxOf(element).style.visibility === 'visible';
  }

  /** `checkVisibility` also objects to opacity on `display: contents`, which has no effect, to opacity around the top layer, and to deferred content. */
  #willBeDrawn(element: Element): boolean {
    let isInside = false;
    for (let step: Element | undefined = element; step; step = this.tree.parentOf(step)) {
      if (this.displayOf(step) === 'contents') continue;
      const box = this.boxOf(step);
      if (isInside && this.#skipsOf(step) === 'auto') box.skips = 'deferred';
      // Measuring an element lays deferred content out. Measuring only its text would not.
      if (box.skips === 'deferred') rectOf(element);
      if (checkVisibility(step, OPAQUE_NOW)) break;
      if (box.style.opacity === '0') return false;
      if (matches(step, TOP_LAYER)) break;
      isInside = true;
    }
    return true;
  }

  #canClip(element: Element): boolean {
    return !CANNOT_CLIP.test(this.displayOf(element)) || element instanceof SVGSVGElement;
  }

  #skipsOf(element: Element): string {
    const box = this.boxOf(element);
    return (box.skips ??= box.style.contentVisibility);
  }

  #positionOf(element: Element): string {
    const box = this.boxOf(element);
    box.position ??= box.style.position;
    return box.position === 'static' || this.displayOf(element) === 'contents' ? 'static' : box.position;
  }

  /** A positioned box escapes the overflow of ancestors below its containing block, but not their clipping shapes. */
  #positionedRegionOf(element: Element, position: string): Region {
    const parent = this.paintingParentOf(element);
    let outer: Region;
    if (!parent) outer = position === 'fixed' ? viewportRegion() : this.#pageRegion();
    else if ((position === 'absolute' && this.#positionOf(parent) !== 'static') || this.#containsFixed(parent))
      outer = this.contentRegionOf(parent);
    else outer = this.#positionedRegionOf(parent, position);
    return intersect(outer, this.#shapesOf(element));
  }

  #containsFixed(element: Element): boolean {
    const box = this.boxOf(element);
    const { style } = box;
    return (box.holdsFixed ??=
      this.#canClip(element) &&
      (this.#skipsOf(element) !== 'visible' ||
        /layout|paint|strict|content/.test(style.contain) ||
        CONTAINS_FIXED.some(
          (property) => style.getPropertyValue(property) !== 'none' || style.willChange.includes(property),
        )));
  }

  /** What `clip-path` and `clip` let through. */
  #shapesOf(element: Element): Region {
    const box = this.boxOf(element);
    if (box.shapes) return box.shapes;
    const { clipPath } = box.style;
    const hasPath = clipPath !== 'none' && this.displayOf(element) !== 'contents';
    const region = hasPath ? this.#placeShape(element, clipPathRegion, clipPath) : EVERYWHERE;
    const clip = this.isOutOfFlow(element) ? box.style.getPropertyValue('clip') : 'auto';
    return (box.shapes = clip === 'auto' ? region : intersect(region, this.#placeShape(element, clipRegion, clip)));
  }

  #placeShape(element: Element, regionFor: typeof clipRegion, value: string): Region {
    if (hidesAnyBox(value)) return NOWHERE;
    // An inline box that is split over lines takes its shape from the first.
    const [part] = propertyOf(element, 'getClientRects').call(element);
    const shape = regionFor(value, frameOf(element, UPRIGHT, part));
    // Only an empty shape misses itself. It needs no turn, which is read from every ancestor.
    if (!overlaps(shape, shape)) return NOWHERE;
    return shape === EVERYWHERE ? shape : onScreen(shape, frameOf(element, this.turnOf(element), part));
  }

  #throughOverflow(element: Element, outer: Region): Region {
    if (outer === NOWHERE) return NOWHERE;
    const box = this.boxOf(element);
    const { style } = box;
    // `content-visibility: auto` clips too, but is worth a read of every plain ancestor only on a mismatch.
    const skips = this.isOutOfFlow(element) ? this.#skipsOf(element) : box.skips;
    const isDeferred = this.#mayScroll && (skips === 'deferred' || (skips === 'auto' && defersContent(element)));
    let { overflow } = style;
    if (overflow.includes('visible')) {
      const isLazy = (this.mindsVeils ? style.contentVisibility : skips) === 'auto';
      if (isDeferred || isLazy || /paint|strict|content/.test(style.contain)) overflow = 'clip';
      else if (overflow === 'visible') return outer;
    }
    if (element === this.#root || element === this.#findViewportOwner()) return outer;
    if (!this.#canClip(element)) return outer;
    const isRough = (box.isRough = overflow === 'hidden' && !isDeferred && !this.mindsVeils);
    // Most clipping boxes are cards, for which six slow reads can be spared.
    if (isRough && style.borderWidth === '0px') return intersect(outer, rectOf(element));
    const frame = frameOf(element, isRough ? UPRIGHT : this.turnOf(element));
    return throughOverflow(element, style, overflow, outer, frame, this.#mayScroll, isDeferred);
  }

  #findViewportOwner(): Element {
    return (this.#viewportOwner ??=
      this.#body && this.boxOf(this.#root).style.overflow === 'visible' ? this.#body : this.#root);
  }

  #pageRegion(): Region {
    if (!this.#mayScroll) return viewportRegion();
    return (this.#page ??= pageRegion(
      this.boxOf(this.#findViewportOwner()).style.overflow,
      this.boxOf(this.#body ?? this.#root).style,
    ));
  }
}
