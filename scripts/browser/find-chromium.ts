import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const CACHE = join(homedir(), '.cache', 'label-in-name');

export function onPath(command: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

function installedBrowser(): string | undefined {
  const mac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const windows = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap(
    (folder) =>
      folder
        ? [join(folder, 'Google/Chrome/Application/chrome.exe'), join(folder, 'Microsoft/Edge/Application/msedge.exe')]
        : [],
  );
  return COMMANDS.map(onPath).find(Boolean) ?? [...mac, ...windows].find(existsSync);
}

/** Ubuntu's package of that name only installs a snap, so this is for Debian itself. */
function installFromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath('apt-get') || existsSync('/etc/lsb-release')) return undefined;
  console.error("No Chrome, Chromium or Edge was found. Installing Debian's chromium package.");
  try {
    for (const args of [
      ['update'],
      ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core', 'fonts-noto-cjk'],
    ]) {
      execFileSync('apt-get', ['-qq', ...args], {
        stdio: ['ignore', 'ignore', 'inherit'],
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
    }
  } catch {
    console.error('apt-get could not install it.');
  }
  return onPath('chromium');
}

async function downloadChromeForTesting(): Promise<string> {
  console.error(`No Chrome, Chromium or Edge was found. Downloading Chrome for Testing to ${CACHE}.`);
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('There is no build for this platform.');
    const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
    return (await install({ browser: Browser.CHROME, buildId, cacheDir: CACHE })).executablePath;
  } catch (cause) {
    throw new Error(
      `The download failed: ${(cause as Error).message}\nInstall Chrome, Chromium or Edge, or set CHROME_PATH.`,
      { cause },
    );
  }
}

/** The path of a browser that can load the extension. If there is none, it gets one. */
export async function findChromium(): Promise<string> {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  return (
    chosen ||
    (installedBrowser() ??
      (await getInstalledBrowsers({ cacheDir: CACHE }))[0]?.executablePath ??
      installFromDebian() ??
      (await downloadChromeForTesting()))
  );
}
