import { existsSync, lstatSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { isBestPractice, OUTCOMES } from '../src/engine/model/finding';
import { countOutcomes, listOf, type Report } from '../src/engine/model/report';
import { CHROME_BUILD, Extension, launchChromium, openPage } from './browser/chromium';
import { Site } from './browser/site';
import { publishDemo } from './demo/demo';

const USAGE = 'Usage: npm start [-- [--headless] [URL or file]]';
/** Outside the checkout, so that cleaning that deletes no audit. */
const PROFILE = resolve(process.env.LABEL_IN_NAME_PROFILE || join(homedir(), '.label-in-name', 'profile'));

/** Page text stays text: control characters would reach the terminal as commands. */
const quote = (text: string): string => JSON.stringify(text).replace(/[\x7F-\x9F]/g, '\uFFFD');

function print(report: Report): void {
  const { url, unscanned } = report;
  const findings = listOf(report).filter((finding) => !isBestPractice(finding));
  console.log(`\n${url}\n`);
  for (const outcome of OUTCOMES) {
    for (const { visibleLabel, accessibleName, reasonCode = '' } of findings.filter(
      (finding) => finding.outcome === outcome,
    )) {
      console.log(
        `${outcome.padEnd(8)}  label ${quote(visibleLabel)}  name ${quote(accessibleName)}  ${reasonCode}`.trimEnd(),
      );
    }
  }
  for (const frame of unscanned) console.log(`not scanned  ${frame.url}  ${frame.reason}`);
  const counts = countOutcomes(findings, ({ outcome }) => outcome);
  console.log(`\n${OUTCOMES.map((outcome) => `${counts[outcome]} ${outcome}`).join(', ')}`);
}

function addressOf(argument: string): string {
  const file = resolve(process.env.INIT_CWD ?? '', argument);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name a page in it.`);
  if (existsSync(file)) return pathToFileURL(file).href;
  if (/^[a-z][a-z-]*:(?!\d)/i.test(argument)) return argument;
  if (/\.html?$/i.test(argument) && !/^[\w-]+(\.[\w-]+|:\d+)+\//.test(argument))
    throw new Error(`There is no file ${file}.`);
  return `${/^(localhost|127\.0\.0\.1)\b/.test(argument) ? 'http' : 'https'}://${argument}`;
}

async function start(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { headless: { type: 'boolean' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length > 1) throw new Error(`Only one page can be opened.\n${USAGE}`);
  const given = positionals[0] && addressOf(positionals[0]);
  if (given && !URL.canParse(given)) throw new Error(`${positionals[0]} is neither an address nor a file.`);
  const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
  const headless = values.headless || !hasDisplay;
  if (!values.headless && !hasDisplay) console.log('There is no display, so the page is scanned without a window.');

  // The demo needs no network. Someone at a window may well go on to other sites.
  const isOnline = !headless || Boolean(given);
  // A scan without a window must not end up in whichever audit is active in the profile.
  const browser = await launchChromium({ headless, isOnline, userDataDir: headless ? undefined : PROFILE }).catch(
    (error: Error) => {
      const isInUse =
        !headless &&
        ['SingletonLock', 'lockfile'].some((name) => lstatSync(join(PROFILE, name), { throwIfNoEntry: false }));
      throw isInUse
        ? new Error(`The profile ${PROFILE} is in use. Close the browser that \`npm start\` opened before.`)
        : error;
    },
  );
  const site = await Site.start();
  browser.once('disconnected', () => site.close());
  try {
    const url = given || publishDemo(site);
    const page = (await browser.pages())[0] ?? (await browser.newPage());
    if (headless) {
      const extension = await Extension.install(browser);
      await page.bringToFront();
      await openPage(page, url);
      const report = await extension.send(page, 'scan', { advisories: true });
      print(report);
      if (report.unreadable) process.exitCode = 1;
      await browser.close();
    } else {
      await browser.installExtension(CHROME_BUILD);
      await page.goto(url);
      console.log(
        'Click "Label in Name" in the extensions menu, or open its panel in DevTools (F12). Close the browser to finish.',
      );
      console.log(`Audits and verdicts are kept in the browser profile ${PROFILE}.`);
    }
  } catch (error) {
    await browser.close();
    throw error;
  }
}

await start().catch((error: Error & { code?: string }) => {
  console.error(error.code?.startsWith('ERR_PARSE_ARGS') ? `${error.message}\n${USAGE}` : error.message);
  process.exitCode = 1;
});
