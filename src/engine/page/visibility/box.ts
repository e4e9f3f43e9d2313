import { checkVisibility } from '../dom/nodes';
import { readGenerated, type Generated } from './generated-content';
import type { Region } from './geometry/region';

const CANNOT_CLIP = /^(inline$|contents|ruby|table-(row|header|footer))/;

/** One element's style, each property read at most once, and what has been worked out from it. */
export class Box {
  readonly style: CSSStyleDeclaration;
  #display?: string;
  #position?: string;
  #contentVisibility?: string;
  #generated?: [before?: Generated, after?: Generated];

  // Answers that other modules work out and leave here.
  isRendered?: boolean;
  isOpaque?: boolean;
  /** It has `content-visibility: auto`, and is so far off screen that the browser has not yet sized it by its content. */
  isDeferred?: boolean;
  isHiddenByEffect?: boolean;
  containsFixed?: boolean;
  keepsSpaces?: boolean;
  /** What its `clip` and `clip-path` let through. */
  shapeRegion?: Region;
  /** Where its in-flow content can be seen. */
  contentRegion?: Region;
  transform?: DOMMatrix;

  constructor(readonly element: Element) {
    this.style = getComputedStyle(element);
  }

  get display(): string {
    return (this.#display ??= this.style.display);
  }

  get position(): string {
    const position = (this.#position ??= this.style.position);
    return position === 'static' || this.display === 'contents' ? 'static' : position;
  }

  get isOutOfFlow(): boolean {
    const { position } = this;
    return position === 'absolute' || position === 'fixed';
  }

  get contentVisibility(): string {
    return (this.#contentVisibility ??= this.style.contentVisibility);
  }

  get generated(): [before?: Generated, after?: Generated] {
    return (this.#generated ??= [readGenerated(this.element, '::before'), readGenerated(this.element, '::after')]);
  }

  get canClip(): boolean {
    return !CANNOT_CLIP.test(this.display) || this.element instanceof SVGSVGElement;
  }

  /** `content-visibility: hidden`, where that applies. */
  get hidesContent(): boolean {
    return (
      this.contentVisibility === 'hidden' &&
      this.canClip &&
      !this.display.endsWith('table') &&
      checkVisibility(this.element)
    );
  }
}
