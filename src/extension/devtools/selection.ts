import * as v from 'valibot';
import browser from 'webextension-polyfill';
import type { Subtree } from '../../engine/model/subtree';
import { connectBackend, isExtensionPage } from '../messages/backend';
import { Problem } from '../messages/problem';
import { evaluate, IS_FIREFOX } from './evaluate';

const { tabId } = browser.devtools.inspectedWindow;
const BUSY_FRAME_MS = 500;

/** The answer comes from the page's world, so it is checked. */
const subtreeSchema = v.object({ url: v.string(), framePath: v.array(v.number()), path: v.array(v.number()) });

/** Runs in the page, so it can use nothing around it. */
function subtreeOf(selected: Node | undefined): Subtree | null {
  const get = <T>(prototype: object, key: string, node: Node): T => Reflect.get(prototype, key, node);
  let node: Node | null = selected ?? null;
  while (node && get(Node.prototype, 'nodeType', node) !== 1) node = (node as ShadowRoot).host ?? node.parentNode;
  const view = node && get<Document>(Node.prototype, 'ownerDocument', node).defaultView;
  if (!view) return null;
  const path: number[] = [];
  while (node && node !== view.document) {
    let index = -1;
    const isRoot: boolean = get(Node.prototype, 'nodeType', node) === 11;
    for (
      let sibling = isRoot ? null : node;
      sibling;
      sibling = get<Element | null>(Element.prototype, 'previousElementSibling', sibling)
    )
      index++;
    path.unshift(index);
    node = isRoot ? (node as ShadowRoot).host : get<Node | null>(Node.prototype, 'parentNode', node);
  }
  const framePath: number[] = [];
  for (let frame: Window = view; frame !== frame.parent; frame = frame.parent) {
    let index = frame.parent.length - 1;
    while (index >= 0 && frame.parent[index] !== frame) index--;
    framePath.unshift(index);
  }
  return { url: view.document.URL, framePath, path };
}

const HISTORY = `[$0, ...(typeof $1 === 'undefined' ? [] : [$1, $2, $3, $4])].map(${subtreeOf})`;

/**
 * Chromium keeps a `$0` for each process, and does not say which was selected last.
 * So this page, which lives as long as DevTools, notes whose selection history changed.
 */
export function serveSelection(): void {
  const backend = connectBackend(tabId, 'panel');
  let histories = new Map<string | undefined, string>();
  let latestFrame: string | undefined;

  async function look(): Promise<Subtree | null> {
    const frames = [undefined, ...new Set(IS_FIREFOX ? [] : await backend.send('frameUrls', {}))];
    const read = (frameURL: string | undefined): Promise<unknown> =>
      Promise.race([
        evaluate(HISTORY, frameURL ? { frameURL } : {}),
        new Promise((resolve) => frameURL && setTimeout(resolve, BUSY_FRAME_MS)),
      ]);
    const answers = await Promise.all(frames.map(read));
    const subtrees = answers.map((answer) => v.safeParse(subtreeSchema, Array.isArray(answer) ? answer[0] : undefined));
    const changed = frames.findIndex(
      (frame, index) => subtrees[index]?.success && JSON.stringify(answers[index]) !== histories.get(frame),
    );
    if (changed >= 0) latestFrame = frames[changed];
    histories = new Map(frames.map((frame, index) => [frame, JSON.stringify(answers[index])]));
    const subtree = subtrees[Math.max(0, frames.indexOf(latestFrame))];
    return subtree?.success ? subtree.output : null;
  }

  let looking: Promise<Subtree | null> = Promise.resolve(null);
  const lookAfterLast = (): Promise<Subtree | null> => (looking = looking.then(look).catch(() => null));
  browser.devtools.panels.elements.onSelectionChanged.addListener(() => void lookAfterLast());
  browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
    const request = message as { type: string; tabId: number };
    return isExtensionPage(sender) && request.type === 'selection' && request.tabId === tabId
      ? lookAfterLast()
      : undefined;
  });
}

/** The element selected in the Elements panel. */
export async function selectedSubtree(): Promise<Subtree> {
  const subtree = await browser.runtime.sendMessage({ type: 'selection', tabId });
  if (!subtree) throw new Problem('NO_SELECTION');
  return subtree as Subtree;
}
