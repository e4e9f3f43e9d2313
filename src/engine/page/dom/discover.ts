import { namesItself } from '../../../extension/content/internals/read';
import { LIMITS } from '../../model/report';
import type { FlatTree } from './flat-tree';
import { elementsIn, isElement, matches, queryAll, tagOf, type Root } from './nodes';
import { hostKindOf, shadowRootOfHost } from './shadow-hosts';

export const FRAME_TAGS = ['iframe', 'frame', 'object', 'embed'];

/** Setting `ariaLabelledByElements` leaves an empty attribute, so those controls match too. */
export const ARIA_NAMED = '[aria-label],[aria-labelledby]';

/** No selector matches custom elements, so after the commonest hosts this rules out the commonest tags that cannot be one. */
const POSSIBLE_HOST = 'div,span,p,:not(a,b,i,li,td,svg,path,button,img,code)';
const ELEMENTS_PER_STEP = 256;

export interface Discovery {
  /** What matches the selector, frames, and custom elements that name themselves, in page order. */
  elements: Element[];
  shadowRoots: ShadowRoot[];
  isPastLimit: boolean;
}

/** Searches `top` and everything under it, through every shadow root. It yields wherever the page may be given a turn. */
export function* discover(top: Element, selector: string, tree: FlatTree): Generator<void, Discovery> {
  const scopes: (Root | Element)[] = [top];
  const found: Element[] = [];
  const shadowRoots: ShadowRoot[] = [];
  let room: number = LIMITS.elements;
  let isInOrder = true;
  let hasFrames = false;

  // Not part of the generator, so that the engine optimises it early.
  const inspect = (candidates: Element[]): void => {
    const hosts: Element[] = [];
    for (const element of candidates) {
      const tag = tagOf(element);
      const kind = hostKindOf(tag);
      if (kind) hosts.push(element);
      else hasFrames ||= FRAME_TAGS.includes(tag);
      if (kind === 'custom' && !matches(element, selector) && namesItself(element)) {
        found.push(element);
        isInOrder = false;
      }
    }
    // Probing is a few per cent faster in a loop of its own.
    for (const host of hosts) {
      const root = shadowRootOfHost(host);
      if (!root) continue;
      tree.shadowRoots.add(root);
      shadowRoots.push(root);
      scopes.push(root);
      isInOrder = false;
    }
  };

  for (const scope of scopes) {
    if (isElement(scope)) inspect([scope]);
    room -= queryAll(scope, '*').length;
    if (room < 0) return { elements: [], shadowRoots, isPastLimit: true };
    const candidates = queryAll(scope, POSSIBLE_HOST);
    for (let start = 0; start < candidates.length; start += ELEMENTS_PER_STEP) {
      yield;
      inspect(elementsIn(candidates, start, ELEMENTS_PER_STEP));
    }

    yield;
    // Tag names would more than double the time of a search by attributes.
    const wanted = hasFrames ? [selector, ...FRAME_TAGS].join() : selector;
    if (isElement(scope) && matches(scope, wanted)) found.push(scope);
    for (const element of elementsIn(queryAll(scope, wanted))) found.push(element);
  }
  return { elements: isInOrder ? found : tree.inOrder(found, top), shadowRoots, isPastLimit: false };
}
