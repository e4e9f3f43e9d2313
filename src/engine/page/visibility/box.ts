import { checkVisibility } from '../dom/nodes';
import type { Generated } from './generated-content';
import type { Region } from './geometry/region';

const CANNOT_CLIP = /^(inline$|contents|ruby|table-(row|header|footer))/;

/** One element's style, each property read at most once, and what has been worked out from it. */
export class Box {
  readonly style: CSSStyleDeclaration;
  #display?: string;
  #position?: string;
  /** Its `content-visibility` once read, or `deferred` if that is `auto` and the box is too far off screen to have taken its content's size. */
  skips?: string;
  isOpaque?: boolean;
  /** Where its in-flow content can be seen. */
  inside?: Region;
  shapes?: Region;
  // Few boxes get these, so they are not set up on each.
  declare generated?: [before?: Generated, after?: Generated];
  declare keepsSpaces?: boolean;
  declare isHiddenByEffect?: boolean;
  declare isInLazyBox?: boolean;
  declare holdsFixed?: boolean;
  declare turn?: DOMMatrix;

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
    return (this.skips ??= this.style.contentVisibility);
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
