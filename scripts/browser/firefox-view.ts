import { writeFile } from 'node:fs/promises';
import { until, type FirefoxWindow } from './firefox-window';

const MARIONETTE = `ChromeUtils.importESModule('chrome://remote/content/marionette/actors/MarionetteCommandsParent.sys.mjs')`;
const SESSION = `ChromeUtils.importESModule('chrome://remote/content/components/RemoteAgent.sys.mjs').RemoteAgent.webDriverBiDi.session`;
const LONGEST_SCRIPT_MS = 120_000;
const json = JSON.stringify;

/** Gives the point to click. The target may move before the click comes, so one that lands elsewhere is swallowed. */
const AIM = `(name) => {
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim();
  const usable = [...document.querySelectorAll('button, summary, label, [role=option]')].filter(
    (element) => element.checkVisibility() && !element.matches(':disabled, [aria-disabled=true]'),
  );
  const target =
    usable.find((element) => nameOf(element) === name) ??
    usable.find((element) => !element.matches('button') && nameOf(element).includes(name));
  if (!target) return undefined;
  const aim = (window.lastAim = { guard: new AbortController(), isHit: false });
  const check = (event) => {
    aim.isHit ||= target.contains(event.target);
    if (aim.isHit) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('click', check, { capture: true, signal: aim.guard.signal });
  target.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = target.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}`;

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
    await until(`a click on ${name}`, async () => {
      const point = await this.evaluate<{ x: number; y: number } | undefined>(`(${AIM})(${json(name)})`);
      if (!point) return false;
      await this.callActor('dispatchEvent', 'synthesizeMouseAtPoint', { ...point, eventData: {} });
      return this.evaluate<boolean>('(window.lastAim.guard.abort(), window.lastAim.isHit)');
    });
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
