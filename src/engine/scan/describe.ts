import type { DetailsById } from '../model/details';
import type { Finding } from '../model/finding';
import { identityKey, type Identity } from '../model/identity';
import { frameIdOf } from '../model/ids';
import { stepsTo, withFramePath } from './frame-steps';
import { Frames, isCancellation } from './frames';
import type { Host } from './host';

export type Describable = Identity & Pick<Finding, 'id'>;

async function describeInFrame(frames: Frames, frameId: number, findings: Describable[]): Promise<DetailsById> {
  const controls = findings.map((finding) => ({ id: finding.id, identity: identityKey(finding) }));
  try {
    const [{ items }, steps] = await Promise.all([
      frames.call(frameId, 'describe', [controls]),
      stepsTo(frames, frameId),
    ]);
    return withFramePath(Object.fromEntries(items), steps);
  } catch (error) {
    // The controls of a frame that does not answer are as good as gone. Those of a cancelled job are not.
    if (isCancellation(error)) throw error;
    return {};
  }
}

/** The details of those findings whose controls are still there, and as they were. */
export async function describe(host: Host, findings: Describable[]): Promise<DetailsById> {
  const frames = new Frames(host);
  // Not `Map.groupBy`, which Node 20 lacks.
  const byFrame = new Map<number, Describable[]>();
  for (const finding of findings) {
    const frameId = frameIdOf(finding.id);
    const own = byFrame.get(frameId) ?? [];
    own.push(finding);
    byFrame.set(frameId, own);
  }
  const described = await Promise.all([...byFrame].map(([frameId, own]) => describeInFrame(frames, frameId, own)));
  return Object.assign({}, ...described);
}
