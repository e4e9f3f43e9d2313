import type { Finding } from '../model/finding';
import { TOP_FRAME } from '../model/ids';
import { countOutcomes, LIMITS, worstOutcome, type Report, type Unscanned } from '../model/report';
import { withWords } from '../rule/words';
import { findEmbeddings } from './embeddings';
import type { Answer, Frames } from './frames';
import type { ListedFrame } from './host';
import { hasAnythingToMerge, mergeChildren, type Branch } from './merge';
import type { FrameSummary } from './protocol';

/** Has one frame hand over its findings. No summary means that it has nothing to say. */
export type ReadFrame = (frameId: number) => Promise<Answer<Finding, FrameSummary | undefined>>;

/** Reads a frame and all the frames inside it, at the same time. */
async function readBranch(frames: Frames, readFrame: ReadFrame, subtreeFrameId: number | undefined): Promise<Branch> {
  const { host } = frames;
  let listed: Promise<ListedFrame[]> | undefined;
  // Asked for once, after the first frame has been set to work.
  const listFrames = (): Promise<ListedFrame[]> => (listed ??= host.listFrames());

  async function failureOf(frameId: number, error: unknown): Promise<Unscanned> {
    const known = (await listFrames()).find((frame) => frame.frameId === frameId);
    const url = known?.url ?? (frameId === TOP_FRAME ? (await host.identifyPage()).url : undefined) ?? '';
    return { url, reason: await host.whyUnreadable(error, known ?? { frameId, parentFrameId: -1, url }) };
  }

  async function readAlone(frameId: number): Promise<Branch> {
    try {
      const { items, result } = await readFrame(frameId);
      return { findings: items, unscanned: result?.unscanned ?? [], summary: result };
    } catch (error) {
      return { findings: [], unscanned: [await failureOf(frameId, error)] };
    }
  }

  async function readChildren(parentId: number): Promise<(Branch & { frameId: number })[]> {
    const children = (await listFrames()).filter(({ parentFrameId }) => parentFrameId === parentId);
    return Promise.all(children.map(async ({ frameId }) => ({ frameId, ...(await readWithChildren(frameId)) })));
  }

  async function readWithChildren(frameId: number): Promise<Branch> {
    const [own, children] = await Promise.all([readAlone(frameId), readChildren(frameId)]);
    const { summary } = own;
    if (!summary || !hasAnythingToMerge(summary, children)) return own;
    const readIds = children.filter((child) => child.summary).map((child) => child.frameId);
    const embeddings = await findEmbeddings(frames, frameId, readIds);
    const embedded = children.map((child) => ({ ...child, embedding: embeddings[readIds.indexOf(child.frameId)] }));
    return mergeChildren({ ...own, summary }, embedded, frameId === subtreeFrameId);
  }

  return readWithChildren(subtreeFrameId ?? TOP_FRAME);
}

export interface GatherOptions {
  withAdvisories?: boolean;
  /** The frame to start from, where only a part of it is scanned. */
  subtreeFrameId?: number;
}

/** One report of what all frames show, in page order. */
export async function gatherReport(
  frames: Frames,
  readFrame: ReadFrame,
  { withAdvisories, subtreeFrameId }: GatherOptions = {},
): Promise<Report> {
  const [{ findings: all, unscanned, summary }, page] = await Promise.all([
    readBranch(frames, readFrame, subtreeFrameId),
    frames.host.identifyPage(),
  ]);
  const { url = unscanned[0]?.url ?? '', title = '' } = page;
  const [findings, advisories] = [all.filter(({ kind }) => !kind), all.filter(({ kind }) => kind)];
  const areTooMany = [findings, advisories].map((list) => list.splice(LIMITS.controls).length > 0).includes(true);
  if (areTooMany) unscanned.push({ url, reason: 'TOO_MANY_CONTROLS' });
  const isPdf = unscanned[0]?.reason === 'PDF_VIEWER' && unscanned[0].url === url;
  return {
    schemaVersion: 1,
    url,
    title,
    outcome: worstOutcome(countOutcomes(findings, ({ outcome }) => outcome)),
    findings: findings.map(withWords),
    advisories: withAdvisories ? advisories.map(withWords) : undefined,
    unscanned: isPdf ? unscanned.slice(0, 1) : unscanned,
    unreadable: summary && !isPdf ? undefined : (unscanned[0]?.reason ?? 'NOT_READABLE'),
    viewing: summary?.viewing,
  };
}
