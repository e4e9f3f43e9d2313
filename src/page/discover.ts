import { LIMITS } from '../model/report';
import { isElement, matches, propertyOf, queryAll, tagOf, type Root } from './dom';
import type { FlatTree } from './flat-tree';
import { namesItself } from './internals';
import { hostKindOf, shadowRootOfHost } from './shadow-roots';

export const FRAME_TAGS = ['iframe', 'frame', 'object', 'embed'];

/** Setting `ariaLabelledByElements` leaves an empty attribute, so those controls match too. */
export const ARIA_NAMED = '[aria-label],[aria-labelledby]';
export const ARIA_NAMED_OR_FRAME = [ARIA_NAMED, ...FRAME_TAGS].join();

/** No selector matches custom elements, so this rules out the commonest tags that cannot be a host. */
const POSSIBLE_HOST = ':not(a,b,i,li,td,svg,path,button,img,code)';
const ELEMENTS_PER_STEP = 256;

export interface Discovery {
  /** What matches the selector, and custom elements that name themselves, in page order. */
  elements: Element[];
  shadowRoots: ShadowRoot[];
  isPastLimit: boolean;
}

/** Searches `top` and everything under it, through every shadow root. It yields wherever the page may be given a turn. */
export function* discover(top: Element, selector: string, tree: FlatTree): Generator<void, Discovery> {
  const scopes: (Root | Element)[] = [top];
  const found = new Set<Element>();
  const shadowRoots: ShadowRoot[] = [];
  let room: number = LIMITS.elements;
  let isInOrder = true;

  const inspect = (element: Element): void => {
    const kind = hostKindOf(tagOf(element));
    const root = kind && shadowRootOfHost(element);
    if (root) {
      tree.shadowRoots.add(root);
      shadowRoots.push(root);
      scopes.push(root);
      isInOrder = false;
    }
    if (kind === 'custom' && !found.has(element) && namesItself(element)) {
      found.add(element);
      isInOrder = false;
    }
  };

  for (const scope of scopes) {
    if (isElement(scope) && matches(scope, selector)) found.add(scope);
    const matching = queryAll(scope, selector);
    for (let index = 0, { length } = matching; index < length; index++) found.add(matching[index] as Element);
    if (isElement(scope)) inspect(scope);
    yield;

    const candidates = queryAll(scope, POSSIBLE_HOST);
    const { length } = candidates;
    room -= isElement(scope) ? propertyOf(scope, 'getElementsByTagName').call(scope, '*').length : length;
    if (room < 0) return { elements: [], shadowRoots, isPastLimit: true };
    for (let index = 0; index < length; index++) {
      if (index % ELEMENTS_PER_STEP === 0) yield;
      inspect(candidates[index] as Element);
    }
  }
  return { elements: isInOrder ? [...found] : tree.inOrder([...found], top), shadowRoots, isPastLimit: false };
}
