const PATIENCE_MS = 700;

/** Notes which child's window posts each token: see ../embeddings.ts. */
export class FrameTokens {
  readonly #senders = new Map<string, MessageEventSource | null>();
  readonly #waiters = new Set<() => void>();

  readonly #receive = (event: MessageEvent): void => {
    if (!this.#senders.has(event.data)) return;
    event.stopImmediatePropagation();
    this.#senders.set(event.data, this.#senders.get(event.data) ?? event.source);
    for (const waiter of this.#waiters) waiter();
  };

  expect(tokens: string[]): void {
    for (const token of tokens) this.#senders.set(token, null);
    window.addEventListener('message', this.#receive, true);
  }

  /** Waits for the tokens, and gives the window that sent each. */
  async sendersOf(tokens: string[]): Promise<unknown[]> {
    await this.#arrivalOf(tokens);
    const senders = tokens.map((token) => this.#senders.get(token));
    for (const token of tokens) this.#senders.delete(token);
    return senders;
  }

  #arrivalOf(tokens: string[]): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        this.#waiters.delete(check);
        resolve();
      };
      const check = (): void => {
        if (tokens.every((token) => this.#senders.get(token))) finish();
      };
      this.#waiters.add(check);
      setTimeout(finish, PATIENCE_MS);
      check();
    });
  }
}
