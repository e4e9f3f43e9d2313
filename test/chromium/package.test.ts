import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import project from '../../package.json';
import { ADVISORY_KINDS, DOUBTS } from '../../src/engine/model/finding';
import { useChromium } from '../support/chromium';
import { useFolder } from '../support/ui';

execSync('npx tsx scripts/package.ts');
const unzip = (browser: string) => unzipSync(readFileSync(`dist/label-in-name-${project.version}-${browser}.zip`));

const folder = useFolder();
const chromium = useChromium({
  folder() {
    for (const [name, bytes] of Object.entries(unzip('chrome'))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    return folder;
  },
});

test('the Chrome zip, unpacked outside the checkout, scans a page', async () => {
  expect((await chromium.scan('<button aria-label="Go">Send</button>')).findings).toMatchObject([{ outcome: 'fail' }]);
});

describe.each(['chrome', 'firefox'])('the %s zip', (browser) => {
  const texts = Object.fromEntries(
    Object.entries(unzip(browser)).map(([name, bytes]) => [name, strFromU8(bytes, true)]),
  );
  const manifest = JSON.parse(texts['manifest.json']!);

  test('has the project’s version', () => {
    expect(manifest.version).toBe(project.version);
  });

  test('declares no file that a page may load', () => {
    expect(manifest.web_accessible_resources).toBeUndefined();
  });

  test('has no file that nothing refers to', () => {
    const isUsed = (name: string) =>
      Object.entries(texts).some(([other, text]) => other !== name && text.includes(basename(name)));
    const unused = Object.keys(texts).filter(
      (name) => !/^(_locales|LICENSE|THIRD-PARTY|manifest)/.test(name) && !isUsed(name),
    );
    expect(unused).toEqual([]);
  });

  test('has its licence, and credits every library', () => {
    expect(texts.LICENSE).toContain('MIT License');
    for (const name of Object.keys(project.dependencies))
      expect(texts['THIRD-PARTY-NOTICES.md']).toContain(`## ${name} - `);
  });

  test('keeps the one script that runs unasked under 1 KB', () => {
    expect(texts[manifest.content_scripts[0].js[0]]!.length).toBeLessThan(1000);
  });
});

test('npm start without a display prints every outcome and reason of the demo page', () => {
  const printed = execSync('npx tsx scripts/start.ts --headless', { encoding: 'utf8' });
  expect(printed).toContain(
    'fail      label "Menu"  name "Open site navigation"  VISIBLE_LABEL_NOT_IN_ACCESSIBLE_NAME',
  );
  for (const reason of [...DOUBTS, ...ADVISORY_KINDS.filter((kind) => kind !== 'LABEL_NOT_FIRST')])
    expect(printed).toContain(reason);
  expect(printed).toContain('14 fail, 13 cantTell, 4 pass');
});
