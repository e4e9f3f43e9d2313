import type { FrameApi, FrameCall, FrameReply, Job, Receiver } from '../protocol';
import type { DocumentState } from './document-state';

const isJob = (value: unknown): value is Job<unknown, unknown> =>
  typeof (value as Job<unknown> | undefined)?.next === 'function';

export function createReceiver(state: DocumentState, api: FrameApi): Receiver {
  function answer({ callId, method, args = [] }: FrameCall): FrameReply | Promise<FrameReply> {
    if (!method) return state.jobs.resume(callId);
    const value: unknown = Reflect.apply(api[method as keyof FrameApi], undefined, args);
    if (value instanceof Promise) return value.then((result: unknown) => ({ items: [], result }));
    return isJob(value) ? state.jobs.run(value, callId) : { items: [], result: value };
  }

  return (json) => {
    const call: FrameCall = JSON.parse(json);
    state.ids.setFrameId(call.frameId);
    state.slice++;
    try {
      const reply = answer(call);
      return reply instanceof Promise ? reply.then((settled) => JSON.stringify(settled)) : JSON.stringify(reply);
    } catch (error) {
      console.error('Label in Name could not read this frame.', error);
      return JSON.stringify({ items: [], error: 'NOT_READABLE' } satisfies FrameReply);
    }
  };
}
