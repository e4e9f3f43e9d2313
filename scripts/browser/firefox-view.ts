import { writeFile } from 'node:fs/promises';
import { until, type FirefoxWindow } from './firefox-window';

const MARIONETTE = `ChromeUtils.importESModule('chrome://remote/content/marionette/actors/MarionetteCommandsParent.sys.mjs')`;
const SESSION = `ChromeUtils.importESModule('chrome://remote/content/components/RemoteAgent.sys.mjs').RemoteAgent.webDriverBiDi.session`;
const CLICKABLE = 'button, summary, label, [role=option]';
const LONGEST_SCRIPT_MS = 120_000;
const json = JSON.stringify;

/** One of the extension's pages, wherever Firefox shows it. Marionette's actor does the work inside it. */
export class ExtensionView {
  private constructor(
    private readonly window: FirefoxWindow,
    private readonly contextId: number,
  ) {}

  /** Waits for a browsing context to show one of the extension's pages. `context` is an expression for Firefox's window. */
  static async of(window: FirefoxWindow, context: string): Promise<ExtensionView> {
    const contextId = await until(context, () =>
      window.run<number | undefined>(`
        const context = ${context};
        if (context?.currentWindowGlobal?.documentURI?.schemeIs('moz-extension')) return context.id;`),
    );
    await window.run(`window.hasMarionetteActor ??= (${MARIONETTE}.registerCommandsActor(${SESSION}.id), true);`);
    return new ExtensionView(window, contextId);
  }

  /** The expression may use `await`, and its value must be JSON. */
  async evaluate<T = unknown>(expression: string): Promise<T> {
    const script = `return (async () => JSON.stringify(await (${expression})))();`;
    const text = await this.callActor<string | null>('executeScript', script, [], { timeout: LONGEST_SCRIPT_MS });
    return text ? JSON.parse(text) : (undefined as T);
  }

  /** Resolves to the expression's first truthy value. */
  waitFor<T = unknown>(expression: string): Promise<NonNullable<T>> {
    return until(expression, () => this.evaluate<T>(expression));
  }

  /** Presses the mouse on the button or tab with this name, or the row or label that holds this text, once it is there. */
  async click(name: string): Promise<void> {
    const { x, y } = await this.waitFor<{ x: number; y: number }>(`(() => {
      const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim();
      const usable = [...document.querySelectorAll(${json(CLICKABLE)})].filter(
        (element) => element.checkVisibility() && !element.matches(':disabled, [aria-disabled=true]'),
      );
      const target =
        usable.find((element) => nameOf(element) === ${json(name)}) ??
        usable.find((element) => !element.matches('button') && nameOf(element).includes(${json(name)}));
      if (!target) return null;
      target.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = target.getBoundingClientRect();
      const point = { x: left + width / 2, y: top + height / 2 };
      return target.contains(document.elementFromPoint(point.x, point.y)) && point;
    })()`);
    await this.callActor('dispatchEvent', 'synthesizeMouseAtPoint', { x, y, eventData: {} });
  }

  /** Types into a field, or gives a file input the file at that path. */
  async type(selector: string, text: string): Promise<void> {
    await this.waitFor(`!!document.querySelector(${json(selector)})`);
    await this.window.run(`
      const actor = ${this.actor};
      const field = await actor.findElement('css selector', ${json(selector)}, {});
      await actor.sendKeysToElement(field, ${json(text)}, { toJSON: () => ({}) });`);
  }

  /** Presses and releases one key, such as `p` or `Escape`. */
  async press(key: string): Promise<void> {
    for (const event of ['synthesizeKeyDown', 'synthesizeKeyUp'])
      await this.callActor('dispatchEvent', event, { eventData: { key, printable: key.length === 1 } });
  }

  /** Picks an option of a `<select>`, whose drop-down is drawn outside the page. */
  async select(selector: string, value: string): Promise<void> {
    await this.evaluate(`Object.assign(document.querySelector(${json(selector)}), { value: ${json(value)} })
      .dispatchEvent(new Event('change', { bubbles: true }))`);
  }

  async screenshot(path: string): Promise<void> {
    const png = await this.window.run<string>(`
      const bitmap = await BrowsingContext.get(${this.contextId}).currentWindowGlobal.drawSnapshot(null, 1, 'white');
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      return (await (await canvas.convertToBlob()).bytes()).toBase64();`);
    await writeFile(path, png, 'base64');
  }

  private get actor(): string {
    return `BrowsingContext.get(${this.contextId}).currentWindowGlobal.getActor('MarionetteCommands')`;
  }

  private callActor<T>(method: string, ...args: unknown[]): Promise<T> {
    return this.window.run<T>(`return ${this.actor}.${method}(...${json(args)});`);
  }
}
