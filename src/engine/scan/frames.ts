import type { UnscannedReason } from '../model/report';
import type { Host } from './host';
import type { FrameApi, FrameCall, FrameReply, Job } from './protocol';

/** A frame is given up once it has been silent this long and no other frame has just answered. */
const PATIENCE_MS = 3500;
const QUIET_MS = 400;
/** Slices are asked for ahead, so that a frame does not stand idle while a reply travels. */
const SLICES_AHEAD = 2;

export class FrameError extends Error {
  constructor(readonly reason: UnscannedReason) {
    super(reason);
  }
}

export const isCancellation = (error: unknown): boolean => error instanceof FrameError && error.reason === 'CANCELLED';

type ArgsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type Returned<Method> = Method extends (...args: never) => infer Value ? Value : never;
type ItemOf<Method> = Returned<Method> extends Job<infer Item, unknown> ? Exclude<Item, void> : never;
type ResultOf<Method> = Returned<Method> extends Job<unknown, infer Result> ? Result : Awaited<Returned<Method>>;

export interface Answer<Item, Result> {
  items: Item[];
  result: Result;
}

export interface CallOptions {
  /** Without this, a frame that the engine has not been injected into answers `FRAME_GONE`. */
  inject?: boolean;
  /** Hears how many items each slice brought. */
  onSlice?: (count: number) => void;
}

/** Typed calls into the frames of one page, for the length of one request. */
export class Frames<Api = FrameApi> {
  private lastAnswerAt = 0;

  constructor(readonly host: Host) {}

  /** Runs a method in a frame, slice by slice if it is a job. */
  async call<Name extends keyof Api & string>(
    frameId: number,
    method: Name,
    args: ArgsOf<Api[Name]>,
    { inject, onSlice }: CallOptions = {},
  ): Promise<Answer<ItemOf<Api[Name]>, ResultOf<Api[Name]>>> {
    const callId = Math.random().toString(36);
    if (inject) await this.withPatience(this.host.inject(frameId));
    const replies = [this.exchange({ frameId, callId, method, args })];
    const items: ItemOf<Api[Name]>[] = [];
    for (;;) {
      const reply = await (replies.shift() as Promise<FrameReply>);
      while (reply.isPaused && replies.length < SLICES_AHEAD) replies.push(this.resume(frameId, callId));
      for (const item of reply.items) items.push(item as ItemOf<Api[Name]>);
      onSlice?.(reply.items.length);
      if (!reply.isPaused) return { items, result: reply.result as ResultOf<Api[Name]> };
    }
  }

  /** The result alone, or nothing if the frame cannot answer. */
  async ask<Name extends keyof Api & string>(
    frameId: number,
    method: Name,
    ...args: ArgsOf<Api[Name]>
  ): Promise<ResultOf<Api[Name]> | undefined> {
    return (await this.call(frameId, method, args).catch(() => undefined))?.result;
  }

  async askAll<Name extends keyof Api & string>(method: Name, ...args: ArgsOf<Api[Name]>): Promise<void> {
    await Promise.all((await this.host.listFrames()).map(({ frameId }) => this.ask(frameId, method, ...args)));
  }

  private resume(frameId: number, callId: string): Promise<FrameReply> {
    const reply = this.exchange({ frameId, callId });
    // A slice that was asked for ahead may find the job finished. Nobody awaits that one's error.
    reply.catch(() => undefined);
    return reply;
  }

  private async exchange(call: FrameCall): Promise<FrameReply> {
    const json = await this.withPatience(this.host.send(call.frameId, JSON.stringify(call)));
    if (json === undefined) throw new FrameError('FRAME_GONE');
    const reply: FrameReply = JSON.parse(json);
    if (reply.error) throw new FrameError(reply.error);
    return reply;
  }

  private async withPatience<T>(answer: Promise<T>): Promise<T> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => {
      // Frames that share a process answer one after another, so a long wait need not mean a dead frame.
      const giveUp = (): void => {
        if (Date.now() - this.lastAnswerAt < QUIET_MS) timer = setTimeout(giveUp, QUIET_MS);
        else reject(new FrameError('NO_ANSWER'));
      };
      timer = setTimeout(giveUp, PATIENCE_MS);
    });
    const value = await Promise.race([answer, silence]).finally(() => clearTimeout(timer));
    this.lastAnswerAt = Date.now();
    return value;
  }
}
