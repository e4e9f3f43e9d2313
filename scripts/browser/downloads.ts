import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';

const POLL_MS = 10;
const PATIENCE_MS = 60_000;

/** Does something in Chromium that starts a download, and gives the file. */
export async function downloadDuring(
  browser: Browser,
  action: () => Promise<unknown>,
): Promise<{ name: string; text: string }> {
  const folder = mkdtempSync(join(tmpdir(), 'label-in-name-'));
  const session = await browser.target().createCDPSession();
  try {
    await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
    await action();
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      const [name, ...partial] = readdirSync(folder);
      if (name?.startsWith('label-in-name') && !name.endsWith('.crdownload') && partial.length === 0) {
        return { name, text: readFileSync(join(folder, name), 'utf8') };
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    throw new Error('Nothing was downloaded.');
  } finally {
    await session.detach();
    rmSync(folder, { recursive: true });
  }
}
