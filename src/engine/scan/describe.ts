import type { Identity } from '../../audit/stored';
import { identityKey } from '../../audit/verdict';
import type { Details } from '../model/details';
import { frameIdOf } from '../model/finding';
import { framePathOf, stepsTo } from './embeddings';
import type { TabFrames } from './frames';

/** The details of those findings whose controls are still there, and as they were. */
export async function describe(
  frames: TabFrames,
  findings: (Identity & { id: string })[],
): Promise<Record<string, Details>> {
  const described = await Promise.all(
    [...Map.groupBy(findings, ({ id }) => frameIdOf(id))].map(async ([frameId, own]) => {
      const controls = own.map((finding) => ({ id: finding.id, identity: identityKey(finding) }));
      const [answer, framePath] = await Promise.all([
        frames.call(frameId, 'describe', [controls]).catch(() => undefined),
        stepsTo(frames, frameId).then(framePathOf),
      ]);
      return (answer?.items ?? []).map(([id, details]) => [id, { ...details, framePath }] as const);
    }),
  );
  return Object.fromEntries(described.flat());
}
