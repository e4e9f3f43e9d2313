import { isElement, parentNodeOf, type Root } from '../../../engine/page/dom/nodes';
import { SHADOW_ROOT_EVENTS } from '../../messages/watch';
import { isOverlayNode } from '../overlay/overlay-layer';

/** What happened since the last look. */
export interface Changes {
  added: Set<Element>;
  /** Elements whose own text, children or attributes changed. */
  edited: Set<Element>;
  /** Elements at and around which styles may now match differently. */
  restyled: Set<Element>;
  hasRemovals: boolean;
}

/** Events after which CSS alone can show or hide something, or a picture has its size. */
const STYLE_EVENTS = [
  'pointerenter',
  'pointerleave',
  'focusin',
  'focusout',
  'click',
  'change',
  'toggle',
  'transitionend',
  'animationend',
  'slotchange',
  'load',
];

const noChanges = (): Changes => ({ added: new Set(), edited: new Set(), restyled: new Set(), hasRemovals: false });

function elementAt(node: Node | null): Element | undefined {
  if (!node || isElement(node)) return node ?? undefined;
  return node instanceof ShadowRoot ? node.host : elementAt(parentNodeOf(node));
}

/** Notes changes as cheaply as it can, and leaves all reading of the page to whoever takes them. */
export class PageChanges {
  private changes = noChanges();
  private readonly listening = new AbortController();
  private readonly roots = new WeakSet<Root>();
  private readonly mutations = new MutationObserver((records) => this.noteMutations(records));

  constructor(private readonly onChange: () => void) {
    this.observe(document);
    const restyleAll = (): void => this.note('restyled', document.documentElement);
    for (const type of ['resize', 'hashchange', 'load'])
      window.addEventListener(type, restyleAll, this.listenerOptions());
  }

  observe(root: Root): void {
    if (this.roots.has(root)) return;
    this.roots.add(root);
    this.mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    const onEvent = ({ target }: Event): void => this.note('restyled', elementAt(target as Node));
    const onShadowRoot = ({ target }: Event): void => this.note('added', elementAt(target as Node));
    root.addEventListener(SHADOW_ROOT_EVENTS.attached, onShadowRoot, this.listenerOptions());
    for (const type of STYLE_EVENTS) root.addEventListener(type, onEvent, this.listenerOptions());
  }

  take(): Changes {
    const taken = this.changes;
    this.changes = noChanges();
    return taken;
  }

  stop(): void {
    this.listening.abort();
    this.mutations.disconnect();
    window.dispatchEvent(new Event(SHADOW_ROOT_EVENTS.ended));
  }

  private listenerOptions(): AddEventListenerOptions {
    return { capture: true, passive: true, signal: this.listening.signal };
  }

  private note(kind: 'added' | 'edited' | 'restyled', element: Element | undefined): void {
    if (!element || isOverlayNode(element)) return;
    this.changes[kind].add(element);
    this.onChange();
  }

  private noteMutations(records: MutationRecord[]): void {
    for (const record of records) {
      if (record.type === 'childList') {
        const { addedNodes, removedNodes } = record;
        const only = addedNodes[0] ?? removedNodes[0];
        if (only && isOverlayNode(only)) continue;
        this.changes.hasRemovals ||= removedNodes.length > 0;
        for (const node of addedNodes) if (isElement(node)) this.note('added', node);
      }
      const target = elementAt(record.target);
      this.note('edited', target);
      if (record.type === 'attributes') this.note('restyled', target);
    }
  }
}
