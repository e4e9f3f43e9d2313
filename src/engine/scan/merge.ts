import type { Finding } from '../model/finding';
import type { Unscanned } from '../model/report';
import type { Embedding, FrameElement, FrameSummary } from './protocol';

/** A frame's findings together with those of the frames inside it. */
export interface Branch {
  findings: Finding[];
  unscanned: Unscanned[];
  /** Absent if the frame itself was not read. */
  summary?: FrameSummary;
}

export interface ChildBranch extends Branch {
  /** Absent if the parent could not tell which element holds the frame. */
  embedding?: Embedding | null;
}

/** A child that was read, with its element if that is among those that the parent came across. */
type ReadChild = ChildBranch & { element?: FrameElement };

/** A frame that was not read cannot say which element holds it. It is hidden if all the elements that might are. */
function isKnownAsHidden({ url }: Unscanned, elements: FrameElement[]): boolean {
  const sameSource = elements.filter(({ src }) => src === url);
  const candidates = sameSource.length > 0 ? sameSource : elements;
  return candidates.length > 0 && candidates.every(({ isShown }) => !isShown);
}

/** A frame that is lazy, or waits for its server, holds a blank document until its own arrives. */
function isStillBlank({ summary, element, findings }: ReadChild): boolean {
  return summary?.url === 'about:blank' && !!element?.src.startsWith('http') && findings.length === 0;
}

/** Frame elements that should show something, but for which the browser has no frame, or only a blank one. */
function unloadedFrames(elements: FrameElement[], read: ReadChild[], failures: Unscanned[]): Unscanned[] {
  const loadedIds = new Set(read.filter((child) => !isStillBlank(child)).map(({ element }) => element?.id));
  const unaccounted = elements.filter(({ id, expectsContent }) => expectsContent && !loadedIds.has(id));
  // If as many frames failed, these are taken for those: after a redirect, their addresses would not match.
  if (unaccounted.length <= failures.length) return [];
  return unaccounted
    .filter(({ src, isShown }) => isShown && !failures.some(({ url }) => url === src))
    .map(({ src }) => ({ url: src, reason: /^(https?|file):/.test(src) ? 'NOT_LOADED' : 'NOT_READABLE' }));
}

/** Puts each child's findings where its element stands among the parent's, or last if that is not known. */
function interleave(own: Finding[], children: ReadChild[], elements: FrameElement[]): Finding[] {
  if (children.length === 0) return own;
  const orderOf = ({ element }: ReadChild): number => (element ? elements.indexOf(element) : elements.length);
  const stretches: Finding[][] = [];
  let taken = 0;
  for (const { element, findings } of children.toSorted((first, second) => orderOf(first) - orderOf(second))) {
    const end = element?.findingsBefore ?? own.length;
    stretches.push(own.slice(taken, end), findings);
    taken = end;
  }
  return [...stretches, own.slice(taken)].flat();
}

/** Many frames are blank helpers. If all are, nobody need ask which element holds each. */
export function hasAnythingToMerge({ frameElements }: FrameSummary, children: Branch[]): boolean {
  return (
    frameElements.some(({ expectsContent }) => expectsContent) ||
    children.some(({ findings, unscanned }) => findings.length > 0 || unscanned.length > 0)
  );
}

/** Adds to a frame what its children show. With `isSubtree`, only part of it was scanned, and children outside that part are left out. */
export function mergeChildren(own: Required<Branch>, children: ChildBranch[], isSubtree: boolean): Branch {
  const { summary } = own;
  const elements = summary.frameElements;
  const failures = children.flatMap((child) => (child.summary ? [] : child.unscanned));
  const read: ReadChild[] = children
    .filter((child) => child.summary)
    .map((child) => ({ ...child, element: elements.find(({ id }) => id === child.embedding?.id) }));
  const shown = read.filter(({ embedding, element }) => embedding?.isShown !== false && (element || !isSubtree));
  const unscanned: Unscanned[] = [
    ...own.unscanned,
    ...shown.flatMap((child) => child.unscanned),
    ...shown
      .filter(({ embedding, findings }) => !embedding && findings.length > 0)
      .map((child): Unscanned => ({ url: child.summary?.url ?? '', reason: 'VISIBILITY_UNKNOWN' })),
    ...failures.filter((failure) => !isKnownAsHidden(failure, elements) && (!isSubtree || elements.length > 0)),
    ...unloadedFrames(elements, read, failures),
  ];
  return { findings: interleave(own.findings, shown, elements), unscanned, summary };
}
