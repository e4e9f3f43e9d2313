import type { FrameApi, FrameCall, FrameReply, Job } from '../protocol';
import { beginSlice } from './document-view';
import { setFrameId } from './element-ids';
import { resumeJob, runJob } from './jobs';

const isJob = (value: unknown): value is Job<unknown, unknown> =>
  typeof (value as Job<unknown> | undefined)?.next === 'function';

function answer(api: FrameApi, call: FrameCall): FrameReply | Promise<FrameReply> {
  if (call.method === 'resume') return resumeJob(call.id);
  const value: unknown = Reflect.apply(api[call.method], undefined, call.args);
  if (value instanceof Promise) return value.then((result: unknown) => ({ items: [], result }));
  return isJob(value) ? runJob(value, call.id) : { items: [], result: value };
}

export function receive(api: FrameApi, json: string): string | Promise<string> {
  const call: FrameCall = JSON.parse(json);
  setFrameId(call.frameId);
  beginSlice();
  try {
    const reply = answer(api, call);
    return reply instanceof Promise ? reply.then((settled) => JSON.stringify(settled)) : JSON.stringify(reply);
  } catch (error) {
    console.error('Label in Name could not read this frame.', error);
    return JSON.stringify({ items: [], error: 'NOT_READABLE' } satisfies FrameReply);
  }
}
