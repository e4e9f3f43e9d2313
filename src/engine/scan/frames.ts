import browser from 'webextension-polyfill';
import type { UnscannedReason } from '../model/report';
import { CONTENT_SCRIPT, type FrameApi, type FrameCall, type FrameReply, type Job, type World } from './protocol';

/** A frame is given up once it has been silent this long and no other frame has just answered. */
const PATIENCE_MS = 3500;
const QUIET_MS = 400;
/** Turns are asked for ahead, so that a frame does not stand idle while a reply travels. */
const SLICES_AHEAD = 2;

export class FrameError extends Error {
  constructor(readonly reason: UnscannedReason) {
    super(reason);
  }
}

type Method = keyof FrameApi;
type Returned<Name extends Method> = ReturnType<FrameApi[Name]>;
type ItemOf<Name extends Method> = Returned<Name> extends Job<infer Item, unknown> ? Exclude<Item, void> : never;
type ResultOf<Name extends Method> =
  Returned<Name> extends Job<unknown, infer Result> ? Result : Awaited<Returned<Name>>;

export interface Answer<Name extends Method> {
  items: ItemOf<Name>[];
  result: ResultOf<Name>;
}

export interface CallOptions<Item> {
  /** Without this, a frame that has no content script answers `FRAME_GONE`. */
  inject?: boolean;
  /** Takes each turn's items, in place of the answer, while the frame is at work on the next. */
  onItems?: (items: Item[]) => void;
}

/** Runs in the frame, so it can use nothing around it. */
function deliver(call: string): string | Promise<string> | undefined {
  const world = globalThis as World;
  return Object.hasOwn(world, 'labelInName') ? world.labelInName?.(call) : undefined;
}

/** The content scripts of one tab, for the length of one request. */
export class TabFrames {
  private lastAnswerAt = 0;

  constructor(readonly tabId: number) {}

  async call<Name extends Method>(
    frameId: number,
    method: Name,
    args: Parameters<FrameApi[Name]>,
    { inject = false, onItems }: CallOptions<ItemOf<Name>> = {},
  ): Promise<Answer<Name>> {
    const id = Math.random().toString(36);
    const asked: Promise<FrameReply>[] = [];
    const resume = (): void => {
      const next = this.exchange({ frameId, id, method: 'resume' });
      // One that finds the job finished is never awaited.
      next.catch(() => undefined);
      asked.push(next);
    };
    if (inject) await this.inject(frameId);
    let reply = await this.exchange({ frameId, id, method, args });
    const items: unknown[] = [];
    for (;;) {
      while (reply.isPaused && asked.length < SLICES_AHEAD) resume();
      if (onItems) onItems(reply.items as ItemOf<Name>[]);
      else for (const item of reply.items) items.push(item);
      if (!reply.isPaused) return { items, result: reply.result } as Answer<Name>;
      reply = await (asked.shift() as Promise<FrameReply>);
    }
  }

  /** The result alone, or nothing if the frame cannot answer. */
  async ask<Name extends Method>(
    frameId: number,
    method: Name,
    ...args: Parameters<FrameApi[Name]>
  ): Promise<ResultOf<Name> | undefined> {
    return (await this.call(frameId, method, args).catch(() => undefined))?.result;
  }

  async list(): Promise<browser.WebNavigation.GetAllFramesCallbackDetailsItemType[]> {
    const frames = (await browser.webNavigation.getAllFrames({ tabId: this.tabId })) ?? [];
    // Chromium also lists pages that it has prerendered or keeps for the back button.
    return frames.filter(
      (frame) => ((frame as { documentLifecycle?: string }).documentLifecycle ?? 'active') === 'active',
    );
  }

  /** For undoing something: a frame that lacks the script has nothing to undo. */
  async tell<Name extends Method>(frameId: number, method: Name, ...args: Parameters<FrameApi[Name]>): Promise<void> {
    await this.exchange({ frameId, id: '', method, args }).catch(() => undefined);
  }

  async tellAll<Name extends Method>(method: Name, ...args: Parameters<FrameApi[Name]>): Promise<void> {
    await Promise.all((await this.list()).map(({ frameId }) => this.tell(frameId, method, ...args)));
  }

  /** One call a frame, injected at once: `allFrames` hangs on any frame that is lazy, busy or never loads. */
  private where(frameId: number): browser.Scripting.ScriptInjection {
    return { target: { tabId: this.tabId, frameIds: [frameId] }, injectImmediately: true };
  }

  private inject(frameId: number): Promise<unknown> {
    return this.withPatience(browser.scripting.executeScript({ ...this.where(frameId), files: [CONTENT_SCRIPT] }));
  }

  private async exchange(call: FrameCall): Promise<FrameReply> {
    const [answer] = await this.withPatience(
      browser.scripting.executeScript({
        ...this.where(call.frameId),
        func: deliver,
        args: [JSON.stringify(call)],
      }),
    );
    this.lastAnswerAt = Date.now();
    if (typeof answer?.result !== 'string') throw new FrameError('FRAME_GONE');
    const reply: FrameReply = JSON.parse(answer.result);
    if (reply.error) throw new FrameError(reply.error);
    return reply;
  }

  private withPatience<T>(answer: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      // Frames of one process answer in turn, so a long queue is not a dead frame.
      const giveUp = (): void => {
        if (Date.now() - this.lastAnswerAt < QUIET_MS) timer = setTimeout(giveUp, QUIET_MS);
        else reject(new FrameError('NO_ANSWER'));
      };
      let timer = setTimeout(giveUp, PATIENCE_MS);
      void answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
