import type { FrameReply, Job } from '../protocol';

/** How long a job runs at a stretch. It leaves room within 50 ms for the step that overruns it and for writing the reply. */
const SLICE_MS = 34;
/** A job whose caller has gone is never resumed, so the oldest are dropped. */
const MOST_PAUSED_JOBS = 16;

/**
 * Runs long work one slice at a time, and goes on only when the caller asks again. The page stays responsive without
 * timers, which never fire in a frame sandboxed without scripts. Progress, time-outs and cancelling all follow from that.
 */
export class Jobs {
  readonly #paused = new Map<string, Job<unknown, unknown> | 'CANCELLED'>();

  run(job: Job<unknown, unknown>, callId: string): FrameReply {
    const deadline = performance.now() + SLICE_MS;
    const items: unknown[] = [];
    do {
      const { done, value } = job.next();
      if (done) return { items, result: value };
      if (value !== undefined) items.push(value);
    } while (performance.now() < deadline);

    this.#paused.set(callId, job);
    if (this.#paused.size > MOST_PAUSED_JOBS) this.#paused.delete(this.#paused.keys().next().value as string);
    return { items, isPaused: true };
  }

  resume(callId: string): FrameReply {
    const job = this.#paused.get(callId) ?? 'FRAME_GONE';
    this.#paused.delete(callId);
    return typeof job === 'string' ? { items: [], error: job } : this.run(job, callId);
  }

  cancel(): void {
    for (const callId of this.#paused.keys()) this.#paused.set(callId, 'CANCELLED');
  }
}
