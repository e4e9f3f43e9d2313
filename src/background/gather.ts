import browser from 'webextension-polyfill';
import type { FrameSummary } from '../messages/frame';
import type { Finding, PageFinding } from '../model/finding';
import { countOutcomes, LIMITS, worstOutcome, type Report, type Unscanned } from '../model/report';
import { withWords } from './findings';
import type { TabFrames } from './frame-calls';
import { placeChildren, TOP_FRAME } from './frame-places';
import { whyUnreadable } from './unreadable';

type Frame = browser.WebNavigation.GetAllFramesCallbackDetailsItemType;

/** Has one frame hand over its findings. No summary means that it has nothing to say. */
export type ReadFrame = (
  frameId: number,
  onItems: (found: PageFinding[]) => void,
) => Promise<{ result: FrameSummary | undefined }>;

/** A frame's findings together with those of the frames inside it. */
interface Branch {
  findings: Finding[];
  unscanned: Unscanned[];
  /** Absent if the frame itself was not read. */
  summary?: FrameSummary;
}

/** A frame that was not read cannot say where it is, but its parent may know it as hidden or not yet loaded. */
function isAccountedFor({ unscanned: [failure] }: Branch, parent: FrameSummary): boolean {
  if (!failure) return true;
  const isBlank = failure.url === '' || failure.url === 'about:blank';
  if (isBlank && parent.unscanned.some(({ reason }) => reason === 'NOT_LOADED')) return true;
  const sameSource = parent.frames.filter(({ src }) => src === failure.url);
  const candidates = sameSource.length > 0 ? sameSource : parent.frames;
  return candidates.length > 0 && candidates.every(({ isShown }) => !isShown);
}

class Gathering {
  private readonly allFrames: Promise<Frame[]>;

  constructor(
    private readonly frames: TabFrames,
    private readonly readFrame: ReadFrame,
    private readonly scopedFrameId: number | undefined,
  ) {
    this.allFrames = frames.list();
  }

  async branchOf(frameId: number): Promise<Branch> {
    const [own, children] = await Promise.all([this.readAlone(frameId), this.childrenOf(frameId)]);
    const { summary } = own;
    if (!summary) return own;

    const read = children.filter(
      ({ branch }) => branch.summary && branch.findings.length + branch.unscanned.length > 0,
    );
    const places = await placeChildren(
      this.frames,
      frameId,
      read.map(({ id }) => id),
    );
    const unscanned = [...own.unscanned];
    const inserts: { position: number; order: number; findings: Finding[] }[] = [];
    read.forEach(({ branch }, index) => {
      const place = places[index];
      const order = summary.frames.findIndex(({ id }) => id === place?.id);
      const isOutOfScope = frameId === this.scopedFrameId && order < 0;
      if (place?.isShown === false || isOutOfScope) return;
      if (!place && branch.findings.length > 0)
        unscanned.push({ url: branch.summary?.url ?? '', reason: 'VISIBILITY_UNKNOWN' });
      unscanned.push(...branch.unscanned);
      inserts.push({
        position: summary.frames[order]?.position ?? own.findings.length,
        order,
        findings: branch.findings,
      });
    });
    const mayHoldFrames = frameId !== this.scopedFrameId || summary.frames.length > 0;
    for (const { branch } of children) {
      if (!branch.summary && mayHoldFrames && !isAccountedFor(branch, summary)) unscanned.push(...branch.unscanned);
    }

    let { findings } = own;
    for (const insert of inserts.toSorted(
      (first, second) => second.position - first.position || second.order - first.order,
    )) {
      findings = [...findings.slice(0, insert.position), ...insert.findings, ...findings.slice(insert.position)];
    }
    return { findings, unscanned, summary };
  }

  private async childrenOf(parentId: number): Promise<{ id: number; branch: Branch }[]> {
    const children = (await this.allFrames).filter(({ parentFrameId }) => parentFrameId === parentId);
    return Promise.all(children.map(async ({ frameId }) => ({ id: frameId, branch: await this.branchOf(frameId) })));
  }

  private async readAlone(frameId: number): Promise<Branch> {
    try {
      const findings: Finding[] = [];
      const { result } = await this.readFrame(frameId, (found) => findings.push(...found.map(withWords)));
      return { findings, unscanned: result?.unscanned ?? [], summary: result };
    } catch (error) {
      const isTop = frameId === TOP_FRAME;
      const listed = (await this.allFrames).find((frame) => frame.frameId === frameId);
      const url = (isTop ? (await browser.tabs.get(this.frames.tabId)).url : listed?.url) ?? '';
      return { findings: [], unscanned: [{ url, reason: await whyUnreadable(error, { ...listed, url }, isTop) }] };
    }
  }
}

/** Reads all frames at once and merges what they show, in page order. With `scopedFrameId`, it starts from that frame. */
export async function gatherReport(frames: TabFrames, readFrame: ReadFrame, scopedFrameId?: number): Promise<Report> {
  const [{ findings, unscanned, summary }, { url = '', title = '' }] = await Promise.all([
    new Gathering(frames, readFrame, scopedFrameId).branchOf(scopedFrameId ?? TOP_FRAME),
    browser.tabs.get(frames.tabId),
  ]);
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
