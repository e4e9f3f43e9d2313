import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';

// WebDriver BiDi reaches neither DevTools nor a popup, but it can run code in the browser's own window, which does.

interface BidiConnection {
  send(method: string, parameters: object): Promise<{ result: unknown }>;
}

type Evaluated =
  | { type: 'success'; result: { value?: string } }
  | { type: 'exception'; exceptionDetails: { text: string } };

const PATIENCE_MS = 20_000;
const POLL_MS = 25;

/** Asks until the answer is truthy. */
export async function until<T>(awaited: string, ask: () => Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  do {
    const answer = await ask();
    if (answer) return answer;
    await pause(POLL_MS);
  } while (Date.now() < deadline);
  throw new Error(`Waited ${PATIENCE_MS} ms for ${awaited}`);
}

/** Firefox's own window, with `gBrowser`, `Services` and the rest of its internal API. */
export class FirefoxWindow {
  private constructor(
    private readonly connection: BidiConnection,
    private readonly context: string,
  ) {}

  static async of(browser: Browser): Promise<FirefoxWindow> {
    const { connection } = browser as Browser & { connection: BidiConnection };
    const { result } = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome', maxDepth: 0 });
    const { contexts } = result as { contexts: { context: string; url: string }[] };
    const main = contexts.find(({ url }) => url.endsWith('/browser.xhtml'));
    if (!main) throw new Error('Firefox has no browser window.');
    return new FirefoxWindow(connection, main.context);
  }

  /** Runs the body of an async function. What it returns must be JSON. */
  async run<T = void>(body: string): Promise<T> {
    const { result } = await this.connection.send('script.evaluate', {
      expression: `(async () => { ${body} })().then(JSON.stringify)`,
      target: { context: this.context },
      awaitPromise: true,
    });
    const evaluated = result as Evaluated;
    if (evaluated.type === 'exception') throw new Error(evaluated.exceptionDetails.text);
    return evaluated.result.value === undefined ? (undefined as T) : JSON.parse(evaluated.result.value);
  }
}
