import { clipPathRegion, clipRegion, frameOf } from './clip-shapes';
import { checkVisibility, matches } from './dom';
import type { FlatTree } from './flat-tree';
import { intersect, type Region } from './region';
import { pageRegion, throughOverflow, viewportRegion } from './scrolling';

/** One element's style, each property read at most once, and what follows from it. */
export interface Box {
  element: Element;
  style: CSSStyleDeclaration;
  display: string | undefined;
  position: string | undefined;
  clipPath: string | undefined;
  /** Where its in-flow content can be seen. */
  contentRegion: Region | undefined;
}

const VISIBLE = { visibilityProperty: true };
const VISIBLE_AND_OPAQUE = { visibilityProperty: true, opacityProperty: true };
const OPAQUE = { opacityProperty: true };
const INLINE_LEVEL = /^(inline|ruby|contents|none|math$|-webkit-inline)/;
const CANNOT_CLIP = /^(inline$|contents|ruby|table-(row|header|footer))/;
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
  private readonly boxes = new Map<Element, Box>();
  private readonly root = document.documentElement;
  private readonly body: HTMLElement | null = document.body;
  /** The element whose `overflow` applies to the viewport instead of its own box. */
  private viewportOwner: Element | undefined;
  private page: Region | undefined;

  /** Without `mayScroll`, regions are what is on screen now rather than what scrolling can reach. */
  constructor(
    readonly tree: FlatTree,
    private readonly mayScroll = true,
  ) {}

  boxOf(element: Element): Box {
    let box = this.boxes.get(element);
    if (!box) {
      box = {
        element,
        style: getComputedStyle(element),
        display: undefined,
        position: undefined,
        clipPath: undefined,
        contentRegion: undefined,
      };
      this.boxes.set(element, box);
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
    return checkVisibility(element, VISIBLE) || this.isBoxlessIn(element, undefined);
  }

  /** Shown, and not made fully transparent by itself or an ancestor. */
  isOpaque(element: Element): boolean {
    return checkVisibility(element, VISIBLE_AND_OPAQUE) || this.isBoxlessIn(element, OPAQUE);
  }

  /** Whether the element hides its own children, as a closed `<details>` does with all but its summary. */
  skipsContent(element: Element): boolean {
    if (element instanceof HTMLDetailsElement && !element.open) return true;
    return this.boxOf(element).style.contentVisibility === 'hidden' && !CANNOT_CLIP.test(this.displayOf(element));
  }

  /** Where the element's own box can be seen. */
  regionOf(element: Element): Region {
    const box = this.boxOf(element);
    const parent = this.tree.parentOf(element);
    const position = this.positionOf(box);
    if (position !== 'absolute' && position !== 'fixed') {
      return this.throughShapes(box, parent ? this.contentRegionOf(parent) : this.pageRegion());
    }
    const isInTopLayer = matches(element, ':modal,:popover-open');
    return this.throughShapes(box, this.positionedRegionIn(isInTopLayer ? undefined : parent, position));
  }

  contentRegionOf(element: Element): Region {
    const box = this.boxOf(element);
    return (box.contentRegion ??= this.throughOverflow(box, this.regionOf(element)));
  }

  /** `checkVisibility` is false for `display: contents`, whose children show all the same. */
  private isBoxlessIn(element: Element, options: CheckVisibilityOptions | undefined): boolean {
    if (this.displayOf(element) !== 'contents' || this.boxOf(element).style.visibility !== 'visible') return false;
    let [child, parent] = [element, this.tree.parentOf(element)];
    while (parent && this.displayOf(parent) === 'contents') [child, parent] = [parent, this.tree.parentOf(parent)];
    return (
      !!parent && checkVisibility(parent, options) && (!this.skipsContent(parent) || matches(child, 'details>summary'))
    );
  }

  private positionOf(box: Box): string {
    if (box.position === undefined) {
      const { position } = box.style;
      box.position = position === 'static' || this.displayOf(box.element) === 'contents' ? 'static' : position;
    }
    return box.position;
  }

  /** A positioned box escapes the overflow of ancestors below its containing block, but not their clipping shapes. */
  private positionedRegionIn(ancestor: Element | undefined, position: string): Region {
    if (!ancestor) return position === 'fixed' ? viewportRegion() : this.pageRegion();
    const box = this.boxOf(ancestor);
    if ((position === 'absolute' && this.positionOf(box) !== 'static') || this.containsFixed(box))
      return this.contentRegionOf(ancestor);
    const parent = matches(ancestor, ':modal,:popover-open') ? undefined : this.tree.parentOf(ancestor);
    return this.throughShapes(box, this.positionedRegionIn(parent, position));
  }

  private containsFixed({ element, style }: Box): boolean {
    if (CANNOT_CLIP.test(this.displayOf(element))) return false;
    return (
      CONTAINS_FIXED.some((property) => style[property] !== 'none') ||
      /layout|paint|strict|content/.test(style.contain) ||
      /transform|translate|rotate|scale|perspective|filter/.test(style.willChange) ||
      style.contentVisibility !== 'visible'
    );
  }

  private throughShapes(box: Box, outer: Region): Region {
    const clipPath = (box.clipPath ??= box.style.clipPath);
    let region = outer;
    if (clipPath !== 'none' && this.displayOf(box.element) !== 'contents') {
      region = intersect(region, clipPathRegion(clipPath, frameOf(box.element)));
    }
    const position = this.positionOf(box);
    const clip = position === 'absolute' || position === 'fixed' ? box.style.getPropertyValue('clip') : 'auto';
    return clip === 'auto' ? region : intersect(region, clipRegion(clip, frameOf(box.element)));
  }

  private throughOverflow({ element, style }: Box, outer: Region): Region {
    let { overflow } = style;
    if (overflow === 'visible') {
      const { contain } = style;
      if (contain === 'none' || !/paint|strict|content/.test(contain)) return outer;
      overflow = 'clip';
    }
    if (element === this.root || element === this.findViewportOwner()) return outer;
    if (CANNOT_CLIP.test(this.displayOf(element)) && !(element instanceof SVGSVGElement)) return outer;
    return throughOverflow(element, style, overflow, outer, this.mayScroll);
  }

  private findViewportOwner(): Element {
    return (this.viewportOwner ??=
      this.body && this.boxOf(this.root).style.overflow === 'visible' ? this.body : this.root);
  }

  private pageRegion(): Region {
    if (!this.mayScroll) return viewportRegion();
    return (this.page ??= pageRegion(
      this.boxOf(this.findViewportOwner()).style.overflow,
      this.boxOf(this.body ?? this.root).style,
    ));
  }
}
