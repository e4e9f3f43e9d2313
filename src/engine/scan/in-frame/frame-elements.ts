import { Locator } from '../../page/describe/locator';
import { isConnected } from '../../page/dom/nodes';
import { spaceOf } from '../../page/visibility/box-space';
import { isBoxVisible } from '../../page/visibility/text-visibility';
import type { Embedding, FrameElement, FrameElementDetails } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';

/** What `<iframe>`, `<frame>`, `<object>` and `<embed>` have between them. */
type AnyFrameElement = Element & {
  contentWindow?: Window | null;
  contentDocument?: Document | null;
  src?: string;
  data?: string;
};

function embeddingOf(element: Element, { state, rendering }: DocumentView): Embedding {
  return { id: state.ids.idOf(element), isShown: isBoxVisible(element, rendering) };
}

export function readFrameElement(element: AnyFrameElement, findingsBefore: number, view: DocumentView): FrameElement {
  view.state.frameElements.add(element);
  const src = element.src ?? element.data ?? '';
  const expectsContent =
    !!element.contentWindow && (/^(https?|file):/.test(src) || !!element.contentDocument?.body?.firstElementChild);
  return { ...embeddingOf(element, view), src, findingsBefore, expectsContent };
}

/** -1 for a frame in a shadow root. */
export function indexInParent(frame: Window = window): number {
  let index = frame.parent.length - 1;
  while (index >= 0 && frame.parent[index] !== frame) index--;
  return index;
}

/** Finds the element of each child frame. A frame is known by its window, unless `keyOf` gives something else of an element. */
export function embeddingsOf(
  state: DocumentState,
  keys: unknown[],
  keyOf = (element: AnyFrameElement): unknown => element.contentWindow,
): (Embedding | null)[] {
  const view = new DocumentView(state);
  for (const element of state.frameElements) if (!isConnected(element)) state.frameElements.delete(element);
  const elements = [...state.frameElements];
  const byKey = new Map(elements.map((element) => [keyOf(element), element]));
  // An <embed> has no `contentWindow`, so only a lone one can be told, by elimination.
  const embeds = elements.filter((element) => element instanceof HTMLEmbedElement);
  return keys.map((key) => {
    const element = !!key && (byKey.get(key) ?? (embeds.length === 1 && embeds[0]));
    return element ? embeddingOf(element, view) : null;
  });
}

export function describeFrameElement({ ids }: DocumentState, id: string): FrameElementDetails | null {
  const element = ids.elementOf(id);
  if (!element) return null;
  const { rect, scaleX, scaleY } = spaceOf(element);
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element);
  const [left = 0, top = 0, right = 0, bottom = 0] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(
    Number.parseFloat,
  );
  const content = {
    x: rect.x + (element.clientLeft + left) * scaleX,
    y: rect.y + (element.clientTop + top) * scaleY,
    width: (element.clientWidth - left - right) * scaleX,
    height: (element.clientHeight - top - bottom) * scaleY,
  };
  return { path: new Locator().pathOf(element), content };
}
