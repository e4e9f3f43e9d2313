import type { FlatTree } from '../../engine/page/dom/flat-tree';
import { matches, queryAll } from '../../engine/page/dom/nodes';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import { state } from './document';
import { partsOf } from './measure';
import { extentOf } from './overlay/anchor';

/** The page gets its covers back after this long, even if the capture never ends. */
const LONGEST_MS = 4000;
const SHARES = [0.02, 0.25, 0.5, 0.75, 0.98];

let fades: Animation[] = [];

/** The bar, dialog or column that an element is part of, unless that holds what is to be seen. */
function coverOf(element: Element, parts: Element[], tree: FlatTree): Element | undefined {
  let cover: Element | undefined;
  for (let step: Element | undefined = element; step; step = tree.parentOf(step)) {
    const candidate = step;
    if (parts.some((part) => tree.contains(candidate, part) || tree.contains(part, candidate))) break;
    const { position, zIndex } = getComputedStyle(step);
    if (position === 'fixed' || position === 'sticky' || (position === 'absolute' && Number(zIndex) > 1)) cover = step;
  }
  return cover;
}

function coversOf(parts: Element[], tree: FlatTree): Set<Element> {
  const covers = new Set([...queryAll(document, ':modal')].flatMap((modal) => coverOf(modal, parts, tree) ?? []));
  for (const part of parts) {
    const { x, y, width, height } = extentOf(part);
    for (const [across, down] of SHARES.flatMap((share) => SHARES.map((other) => [share, other] as const))) {
      for (const above of document.elementsFromPoint(x + width * across, y + height * down)) {
        if (tree.contains(above, part) && !matches(above, ':root,body')) break;
        const cover = coverOf(above, parts, tree);
        if (cover) covers.add(cover);
      }
    }
  }
  return covers;
}

export function coverAgain(): void {
  for (const fade of fades.splice(0)) fade.cancel();
}

/** An animation changes neither the DOM nor the layout, and ends by itself. */
export function uncover(id: string): void {
  const view = new DocumentView(state);
  const element = state.ids.elementOf(id);
  const parts = element && state.frameElements.has(element) ? [element] : partsOf(id, view);
  coverAgain();
  fades = [...coversOf(parts, view.tree)].flatMap((cover) =>
    (matches(cover, ':modal') ? [null, '::backdrop'] : [null]).map((pseudoElement) =>
      cover.animate({ opacity: [0, 0] }, { duration: LONGEST_MS, pseudoElement }),
    ),
  );
}
