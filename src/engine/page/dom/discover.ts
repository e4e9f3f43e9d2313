import { LIMITS } from '../../model/report';
import { isNamedByInternals } from './aria-naming';
import type { FlatTree } from './flat-tree';
import { elementsIn, matches, queryAll, tagOf } from './nodes';
import { isCustomTag } from './shadow-hosts';

export const FRAME_TAGS = ['iframe', 'frame', 'object', 'embed'];

/** No selector matches just the custom elements. This one takes what most often has a shadow root, and rules out the commonest tags that cannot. */
const MAY_HAVE_SHADOW_ROOT = 'div,span,p,:not(a,b,i,li,td,svg,path,button,img,code)';
const ELEMENTS_PER_STEP = 256;

export interface Discovery {
  /** What matches the selector, frame elements, and custom elements that name themselves, in page order. */
  elements: Element[];
  shadowRoots: ShadowRoot[];
  isPastLimit: boolean;
}

/** Searches `top` and everything under it, through every shadow root. It yields wherever the work may be paused. */
export function* discover(top: Element, selector: string, tree: FlatTree): Generator<void, Discovery> {
  const shadowRoots: ShadowRoot[] = [];
  const unsearched: (ShadowRoot | Element)[] = [top];
  const found: Element[] = [];
  let room: number = LIMITS.elements;
  let isInOrder = true;
  let hasFrames = false;

  const inspect = (element: Element): void => {
    const tag = tagOf(element);
    const root = tree.shadowRoots.find(element, tag);
    if (root) {
      shadowRoots.push(root);
      unsearched.push(root);
      isInOrder = false;
    }
    if (isCustomTag(tag) && !matches(element, selector) && isNamedByInternals(element, tree, tag)) {
      found.push(element);
      isInOrder = false;
    }
    hasFrames ||= FRAME_TAGS.includes(tag);
  };

  inspect(top);
  for (const part of unsearched) {
    room -= queryAll(part, '*').length;
    if (room < 0) return { elements: [], shadowRoots, isPastLimit: true };
    const candidates = queryAll(part, MAY_HAVE_SHADOW_ROOT);
    for (let start = 0; start < candidates.length; start += ELEMENTS_PER_STEP) {
      yield;
      elementsIn(candidates, start, ELEMENTS_PER_STEP).forEach(inspect);
    }

    yield;
    // Tag names would more than double the time of a search by attributes.
    const wanted = hasFrames ? [selector, ...FRAME_TAGS].join() : selector;
    if (part === top && matches(top, wanted)) found.push(top);
    for (const element of elementsIn(queryAll(part, wanted))) found.push(element);
  }
  return { elements: isInOrder ? found : tree.inOrder(found, top), shadowRoots, isPastLimit: false };
}
