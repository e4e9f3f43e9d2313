import { SLICE_MS, type FrameReply, type Job } from '../protocol';

// Long work goes on only when the background asks again. That gives the page its turns without timers,
// which never fire in a frame sandboxed without scripts, and it makes progress, time-outs and cancelling one matter.

/** A job whose worker was stopped is never resumed. */
const MOST_PAUSED_JOBS = 16;

const paused = new Map<string, Job<unknown, unknown> | 'CANCELLED'>();

export function runJob(job: Job<unknown, unknown>, id: string): FrameReply {
  const deadline = performance.now() + SLICE_MS;
  const items: unknown[] = [];
  do {
    const { done, value } = job.next();
    if (done) return { items, result: value };
    if (value !== undefined) items.push(value);
  } while (performance.now() < deadline);

  paused.set(id, job);
  if (paused.size > MOST_PAUSED_JOBS) paused.delete(paused.keys().next().value as string);
  return { items, isPaused: true };
}

export function resumeJob(id: string): FrameReply {
  const job = paused.get(id) ?? 'FRAME_GONE';
  paused.delete(id);
  return typeof job === 'string' ? { items: [], error: job } : runJob(job, id);
}

export function cancelJobs(): void {
  for (const id of paused.keys()) paused.set(id, 'CANCELLED');
}
