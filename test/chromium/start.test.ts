import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Extension, launchChromium } from '../../scripts/browser/chromium';
import { findChromium } from '../../scripts/browser/find-chromium';
import { eventually, useFolder } from '../support/ui';

const folder = useFolder();
const profile = join(folder, 'profile');

async function inProfile<T>(use: (extension: Extension, tabId: number) => Promise<T>) {
  const browser = await launchChromium({ userDataDir: profile });
  const extension = await Extension.install(browser);
  return use(extension, await extension.tabIdOf(extension.sender)).finally(() => browser.close());
}

/** `npm start` as on a desktop, but with a browser that draws nothing and resolves no outside host. */
async function start() {
  const wrapper = join(folder, 'chromium');
  const offline = '--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"';
  writeFileSync(wrapper, `#!/bin/sh\nunset DISPLAY\nexec "${await findChromium()}" --headless ${offline} "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...process.env, DISPLAY: ':0', CHROME_PATH: wrapper, LABEL_IN_NAME_PROFILE: profile };
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], { env });
  const run = { child, output: '', ended: once(child, 'exit') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  return run;
}

test.skipIf(process.platform === 'win32')(
  'npm start says where its profile is, and an audit in that outlasts it',
  async () => {
    const first = await start();
    await eventually(() => first.output).toContain(`kept in the browser profile ${profile}`);
    const second = await start();
    expect([(await second.ended)[0], second.output]).toEqual([1, expect.stringContaining('is in use')]);
    first.child.kill('SIGTERM');
    await first.ended;
    expect(existsSync(join(profile, 'Default'))).toBe(true);

    await inProfile((extension, tabId) => extension.send(tabId, 'createAudit', { name: 'Spring' }));
    const again = await start();
    await eventually(() => again.output).toContain('kept in');
    again.child.kill('SIGTERM');
    await again.ended;
    expect((await inProfile((extension, tabId) => extension.send(tabId, 'library'))).audits).toMatchObject([
      { name: 'Spring' },
    ]);
  },
);
