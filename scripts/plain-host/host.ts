import { resolve } from 'node:path';
import type { Frame, Page, Protocol } from 'puppeteer-core';
import { FrameError } from '../../src/engine/scan/frames';
import type { Host } from '../../src/engine/scan/host';
import { bundleForFrame } from '../build/content-script';
import type { PageWorld } from './page-world';

// A second host for the engine: a Puppeteer page with no extension. It is for this project's checks, on pages that they
// trust, since it works in the page's own world.

/** These keep all frames in one process, so that one DevTools session finds the closed shadow roots of them all. */
export const ONE_PROCESS_ARGS = ['--disable-site-isolation-trials', '--disable-features=IsolateSandboxedIframes'];

const NOTE_INTERNALS = `{
  const { attachInternals } = HTMLElement.prototype;
  const attached = (globalThis.attachedInternals = new WeakMap());
  HTMLElement.prototype.attachInternals = function () {
    return attached.set(this, attachInternals.call(this)).get(this);
  };
}`;
const NOTE_ROOT = 'function () { (globalThis.closedRoots ??= new WeakMap()).set(this.host, this); }';

let frameScript: Promise<string> | undefined;

/** Call once, before the page loads anything. A private `ElementInternals` cannot be read afterwards. */
export async function noteInternals(page: Page): Promise<void> {
  await page.evaluateOnNewDocument(NOTE_INTERNALS);
}

function closedRootsUnder(node: Protocol.DOM.Node): Protocol.DOM.Node[] {
  const { children = [], shadowRoots = [], contentDocument = [] } = node;
  const inner = [children, shadowRoots, contentDocument].flat().flatMap(closedRootsUnder);
  return node.shadowRootType === 'closed' ? [node, ...inner] : inner;
}

/** Hands each frame its closed shadow roots, which only the DevTools protocol can find. */
export async function noteClosedRoots(page: Page): Promise<void> {
  const session = await page.createCDPSession();
  const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
  for (const { nodeId } of closedRootsUnder(root)) {
    const { object } = await session.send('DOM.resolveNode', { nodeId });
    await session.send('Runtime.callFunctionOn', { objectId: object.objectId, functionDeclaration: NOTE_ROOT });
  }
  await session.detach();
}

/** The page, with the frames and shadow roots that it has now, as a host. */
export async function plainHost(page: Page): Promise<Host> {
  const script = await (frameScript ??= bundleForFrame(resolve(import.meta.dirname, 'frame.ts')));
  await noteClosedRoots(page);
  // A frame's id is its index here, which gives the top frame `TOP_FRAME`.
  const frames = [...new Set([page.mainFrame(), ...page.frames()])];
  const frameAt = (frameId: number): Frame => frames[frameId] as Frame;
  return {
    identifyPage: async () => ({ url: page.url(), title: await page.title() }),
    listFrames: async () =>
      frames.map((frame, frameId) => ({
        frameId,
        parentFrameId: frames.indexOf(frame.parentFrame() as Frame),
        url: frame.url(),
      })),
    inject: (frameId) => frameAt(frameId).evaluate(script),
    send: (frameId, call) => frameAt(frameId).evaluate((json) => (globalThis as PageWorld).receiver?.(json), call),
    whyUnreadable: async (error) => (error instanceof FrameError ? error.reason : 'NOT_READABLE'),
  };
}
