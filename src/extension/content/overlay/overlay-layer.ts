import type { Outcome } from '../../../engine/model/finding';
import type { Region } from '../../../engine/page/visibility/geometry/region';

export interface Mark {
  id: string;
  rect: DOMRect;
  /** What scrolling containers leave visible. */
  opening: Region;
  outcome?: Outcome;
  number?: number;
  isSelected: boolean;
}

const HTML = 'http://www.w3.org/1999/xhtml';
/** Each outcome has its own line and sign as well as its own colour. */
const LOOKS: Record<Outcome, [color: string, line: string, sign: string]> = {
  fail: ['#c5221f', 'solid', '✕'],
  cantTell: ['#8a5a00', 'dashed', '?'],
  pass: ['#137333', 'dotted', '✓'],
};
const SELECTED_COLOR = '#0b57d0';
const MARGIN = 4;
const TAG_HEIGHT = 18;

/** Styled through the CSSOM, which no Content Security Policy forbids. */
function create(style: string, parent?: ParentNode): HTMLElement {
  const element = document.createElementNS(HTML, 'div');
  element.style.cssText = style;
  parent?.append(element);
  return element;
}

const place = (left: number, top: number, right: number, bottom: number): string =>
  `position:absolute;box-sizing:border-box;left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px;`;

const hosts = new WeakSet<Node>();

/** Whether a node is the overlay's, so that a watch does not take it for a change of the page. */
export const isOverlayNode = (node: Node): boolean => hosts.has(node);

/** The drawing surface: a popover, which the top layer puts above modal dialogs, out of reach of the page's styles. */
export class OverlayLayer {
  private readonly outermost: Element;
  private readonly surface: HTMLElement;
  private drawn = '';
  /** Where each number was drawn, topmost last. */
  tags: HTMLElement[] = [];

  constructor() {
    const host = create('all:initial!important;display:contents!important');
    host.ariaHidden = 'true';
    host.dataset.labelInName = 'overlay';
    this.surface = create(
      'position:fixed;inset:0;width:auto;height:auto;margin:0;padding:0;border:0;overflow:clip;background:none;direction:ltr;pointer-events:none;forced-color-adjust:none',
      host.attachShadow({ mode: 'closed' }),
    );
    this.surface.popover = 'manual';
    const root = document.documentElement;
    this.outermost = root.namespaceURI === HTML ? host : document.createElementNS(root.namespaceURI, 'foreignObject');
    if (this.outermost !== host) this.outermost.append(host);
    hosts.add(this.outermost);
  }

  /** Showing it anew lifts it above dialogs that opened since. */
  raise(): void {
    if (this.outermost.isConnected) this.surface.togglePopover(false);
    else document.documentElement.append(this.outermost);
    this.surface.style.zoom = String(1 / (document.documentElement.currentCSSZoom || 1));
    this.surface.showPopover();
  }

  draw(marks: Mark[]): void {
    const drawing = marks.map(({ id, rect, opening, outcome, number, isSelected }) => {
      const [color, line, sign] = outcome ? LOOKS[outcome] : [SELECTED_COLOR, 'solid', ''];
      const [left, top] = [rect.left - MARGIN, rect.top - MARGIN];
      const cut = (length: number): string => `${length > MARGIN ? length : -4 * MARGIN}px`;
      const hidden = [
        opening.top - top,
        rect.right + MARGIN - opening.right,
        rect.bottom + MARGIN - opening.bottom,
        opening.left - left,
      ];
      // White on either side of the line keeps it clear on any background.
      const box = `${place(left, top, rect.right + MARGIN, rect.bottom + MARGIN)}border:2px ${line} ${color};border-radius:3px;box-shadow:0 0 0 1px #fff,inset 0 0 0 1px #fff${
        isSelected ? `,0 0 0 4px ${SELECTED_COLOR},0 0 0 6px #fff` : ''
      };clip-path:inset(${hidden.map(cut).join(' ')})`;
      // Above the box, or below it where there is no room, so that it does not cover the label.
      const spots = [top - TAG_HEIGHT + 2, rect.bottom + MARGIN - 2];
      const tagTop =
        spots.find((y) => y >= opening.top && y + TAG_HEIGHT <= opening.bottom) ?? Math.max(top, opening.top);
      const tag = `position:absolute;left:${Math.max(left, opening.left)}px;top:${tagTop}px;padding:0 4px;border-radius:3px;box-shadow:0 0 0 1px #fff;background:${color};color:#fff;font:700 12px/${TAG_HEIGHT}px system-ui,sans-serif;white-space:nowrap;cursor:pointer;pointer-events:auto;z-index:1`;
      return { id, box, tag, text: `${sign} ${number}`, number };
    });
    const signature = JSON.stringify(drawing);
    if (signature === this.drawn) return;
    this.drawn = signature;
    this.surface.replaceChildren();
    this.tags = [];
    for (const { id, box, tag, text, number } of drawing) {
      create(box, this.surface);
      if (number === undefined) continue;
      const element = create(tag, this.surface);
      element.textContent = text;
      element.dataset.id = id;
      this.tags.push(element);
    }
  }

  remove(): void {
    this.outermost.remove();
  }
}
