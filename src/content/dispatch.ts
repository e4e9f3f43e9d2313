import type { FrameApi, FrameCall, FrameReply, Job } from '../messages/frame';
import { resumeJob, runJob } from './jobs';
import { beginTurn } from './page-view';
import { setFrameId } from './registry';

let api: Partial<FrameApi> = {};

/** What is on offer already stays, so that a second injection cannot replace a running overlay or watch. */
export function offer(methods: Partial<FrameApi>): void {
  api = { ...methods, ...api };
}

const isJob = (value: unknown): value is Job<unknown, unknown> =>
  typeof (value as Job<unknown> | undefined)?.next === 'function';

function answer(call: FrameCall): FrameReply | Promise<FrameReply> {
  if (call.method === 'resume') return resumeJob(call.id);
  const method = api[call.method];
  if (!method) return { items: [], needsTools: true };
  const value: unknown = Reflect.apply(method, undefined, call.args);
  if (value instanceof Promise) return value.then((result: unknown) => ({ items: [], result }));
  return isJob(value) ? runJob(value, call.id) : { items: [], result: value };
}

export function receive(json: string): string | Promise<string> {
  const call: FrameCall = JSON.parse(json);
  setFrameId(call.frameId);
  beginTurn();
  try {
    const reply = answer(call);
    return reply instanceof Promise ? reply.then((settled) => JSON.stringify(settled)) : JSON.stringify(reply);
  } catch (error) {
    console.error('Label in Name could not read this frame.', error);
    return JSON.stringify({ items: [], error: 'NOT_READABLE' } satisfies FrameReply);
  }
}
