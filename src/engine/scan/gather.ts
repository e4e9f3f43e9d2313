import browser from 'webextension-polyfill';
import { completeFound } from '../../extension/background/findings';
import { whyUnreadable } from '../../extension/background/frames/unreadable';
import { TOP_FRAME, type Finding, type Found } from '../model/finding';
import { countOutcomes, LIMITS, worstOutcome, type Report } from '../model/report';
import { placeChildren } from './embeddings';
import type { TabFrames } from './frames';
import { mergeChildren, type Branch } from './merge';
import type { FrameSummary } from './protocol';

type Frame = browser.WebNavigation.GetAllFramesCallbackDetailsItemType;

/** Has one frame hand over its findings. No summary means that it has nothing to say. */
export type ReadFrame = (
  frameId: number,
  onItems: (found: Found[]) => void,
) => Promise<{ result: FrameSummary | undefined }>;

class Gathering {
  private listed: Promise<Frame[]> | undefined;

  constructor(
    private readonly frames: TabFrames,
    private readonly readFrame: ReadFrame,
    private readonly scopedFrameId: number | undefined,
  ) {}

  /** Asked for once the first frame is at work. */
  private get allFrames(): Promise<Frame[]> {
    return (this.listed ??= this.frames.list());
  }

  async branchOf(frameId: number): Promise<Branch> {
    const [own, children] = await Promise.all([this.readAlone(frameId), this.childrenOf(frameId)]);
    const { summary } = own;
    if (!summary) return own;

    const readIds = children.filter(({ branch }) => branch.summary).map(({ id }) => id);
    const places = await placeChildren(this.frames, frameId, readIds);
    const placed = children.map(({ id, branch }) => ({ ...branch, place: places[readIds.indexOf(id)] }));
    return mergeChildren(own, summary, placed, frameId === this.scopedFrameId);
  }

  private async childrenOf(parentId: number): Promise<{ id: number; branch: Branch }[]> {
    const children = (await this.allFrames).filter(({ parentFrameId }) => parentFrameId === parentId);
    return Promise.all(children.map(async ({ frameId }) => ({ id: frameId, branch: await this.branchOf(frameId) })));
  }

  private async readAlone(frameId: number): Promise<Branch> {
    try {
      const findings: Finding[] = [];
      const { result } = await this.readFrame(frameId, (found) => findings.push(...found.map(completeFound)));
      return { findings, unscanned: result?.unscanned ?? [], summary: result };
    } catch (error) {
      const isTop = frameId === TOP_FRAME;
      const listed = (await this.allFrames).find((frame) => frame.frameId === frameId);
      const url = listed?.url ?? (isTop ? (await browser.tabs.get(this.frames.tabId)).url : undefined) ?? '';
      return { findings: [], unscanned: [{ url, reason: await whyUnreadable(error, { ...listed, url }, isTop) }] };
    }
  }
}

/** Reads all frames at once and merges what they show, in page order. With `scopedFrameId`, it starts from that frame. */
export async function gatherReport(frames: TabFrames, readFrame: ReadFrame, scopedFrameId?: number): Promise<Report> {
  const [{ findings, unscanned, summary }, tab] = await Promise.all([
    new Gathering(frames, readFrame, scopedFrameId).branchOf(scopedFrameId ?? TOP_FRAME),
    browser.tabs.get(frames.tabId),
  ]);
  // The browser keeps the address of its own pages from `tabs`.
  const { url = unscanned[0]?.url ?? '', title = '' } = tab;
  if (findings.length > LIMITS.controls) {
    findings.length = LIMITS.controls;
    unscanned.push({ url, reason: 'TOO_MANY_CONTROLS' });
  }
  const isPdf = unscanned[0]?.reason === 'PDF_VIEWER' && unscanned[0].url === url;
  return {
    schemaVersion: 1,
    url,
    title,
    outcome: worstOutcome(countOutcomes(findings, ({ outcome }) => outcome)),
    findings,
    unscanned: isPdf ? unscanned.slice(0, 1) : unscanned,
    unreadable: summary && !isPdf ? undefined : (unscanned[0]?.reason ?? 'NOT_READABLE'),
  };
}

/** The tab's last scan, which its frames still hold. */
export async function recall(frames: TabFrames): Promise<Report | null> {
  const report = await gatherReport(frames, (frameId, onItems) => frames.call(frameId, 'recall', [], { onItems }));
  return report.unreadable ? null : report;
}
