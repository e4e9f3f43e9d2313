import type { Finding } from '../model/finding';
import type { Unscanned } from '../model/report';
import type { FrameElement, FramePlace, FrameSummary } from './protocol';

/** A frame's findings together with those of the frames inside it. */
export interface Branch {
  findings: Finding[];
  unscanned: Unscanned[];
  /** Absent if the frame itself was not read. */
  summary?: FrameSummary;
}

export interface Child extends Branch {
  place?: FramePlace | null;
}

/** A frame that was not read cannot say where it is, but its parent may know it as hidden. */
function isKnownAsHidden({ url }: Unscanned, parent: FrameSummary): boolean {
  const sameSource = parent.frames.filter(({ src }) => src === url);
  const candidates = sameSource.length > 0 ? sameSource : parent.frames;
  return candidates.length > 0 && candidates.every(({ isShown }) => !isShown);
}

/** Frames that are lazy or still wait for their server: the browser does not list them, or lists them as blank. */
function unloadedFrames(parent: FrameSummary, loadedIds: (string | undefined)[], failures: Unscanned[]): Unscanned[] {
  const unaccounted = parent.frames.filter(({ id, expectsContent }) => expectsContent && !loadedIds.includes(id));
  // Then they are the ones that failed, perhaps after a redirect to another address.
  if (unaccounted.length <= failures.length) return [];
  return unaccounted
    .filter(({ src, isShown }) => isShown && !failures.some(({ url }) => url === src))
    .map(({ src }) => ({ url: src, reason: /^(https?|file):/.test(src) ? 'NOT_LOADED' : 'NOT_READABLE' }));
}

/** Puts each child's findings where its frame stands among the parent's. */
function interleave(
  own: Finding[],
  children: { element?: FrameElement; findings: Finding[] }[],
  { frames }: FrameSummary,
): Finding[] {
  if (children.length === 0) return own;
  const orderOf = ({ element }: (typeof children)[number]): number =>
    element ? frames.indexOf(element) : frames.length;
  let taken = 0;
  const stretches = children
    .toSorted((first, second) => orderOf(first) - orderOf(second))
    .flatMap(({ element, findings }) => [own.slice(taken, (taken = element?.position ?? own.length)), findings]);
  return [...stretches, own.slice(taken)].flat();
}

/** Adds to a frame what its children show. With `isScoped`, only part of the frame was scanned, and children outside that part are left out. */
export function mergeChildren(own: Branch, summary: FrameSummary, children: Child[], isScoped: boolean): Branch {
  const failures = children.flatMap((child) => (child.summary ? [] : child.unscanned));
  const read = children
    .filter((child) => child.summary)
    .map((child) => ({ ...child, element: summary.frames.find(({ id }) => id === child.place?.id) }));
  const shown = read.filter(({ place, element }) => place?.isShown !== false && (element || !isScoped));
  const loaded = read.filter(
    (child) =>
      child.summary?.url !== 'about:blank' || !child.element?.src.startsWith('http') || child.findings.length > 0,
  );
  const unscanned: Unscanned[] = [
    ...own.unscanned,
    ...shown.flatMap((child) => child.unscanned),
    ...shown
      .filter(({ place, findings }) => !place && findings.length > 0)
      .map((child): Unscanned => ({ url: child.summary?.url ?? '', reason: 'VISIBILITY_UNKNOWN' })),
    ...failures.filter((failure) => !isKnownAsHidden(failure, summary) && (!isScoped || summary.frames.length > 0)),
    ...unloadedFrames(
      summary,
      loaded.map(({ element }) => element?.id),
      failures,
    ),
  ];
  return { findings: interleave(own.findings, shown, summary), unscanned, summary };
}
