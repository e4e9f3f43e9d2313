import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** The rules that the project's linter finds broken in a tree of these files. */
function brokenRules(files: Record<string, string>): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'label-in-name-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('.oxlintrc.json', join(folder, '.oxlintrc.json'));
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'src', path)), { recursive: true });
    writeFileSync(join(folder, 'src', path), code);
  }
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format', 'json'], { cwd: folder, encoding: 'utf8' });
  return JSON.parse(stdout).diagnostics.map(({ code }: any) => /\((.*)\)/.exec(code)![1]);
}

const importing = (path: string) => `import { thing } from '${path}';\nexport const used = thing;`;

test.each([
  ['engine/page/dom/a.ts', importing('webextension-polyfill'), 'no-restricted-imports'],
  ['engine/page/dom/a.ts', 'export const id = chrome.runtime.id;', 'no-restricted-globals'],
  ['engine/page/dom/a.ts', 'declare const chrome: object;\nexport const used = chrome;', 'id-denylist'],
  ['engine/scan/a.ts', importing('node:fs'), 'no-nodejs-modules'],
  ['engine/scan/a.ts', 'export const used = process.env;', 'no-restricted-globals'],
  ['engine/scan/a.ts', 'export const used = document.URL;', 'no-restricted-globals'],
  ['engine/scan/a.ts', importing('../page/dom/nodes'), 'no-restricted-imports'],
  ['engine/scan/in-frame/a.ts', importing('../../../extension/messages/content'), 'no-restricted-imports'],
  ['engine/rule/text/a.ts', importing('../../page/dom/nodes'), 'no-restricted-imports'],
  ['engine/page/visibility/a.ts', importing('../name/name'), 'no-restricted-imports'],
  ['audit/a.ts', importing('../report/csv'), 'no-restricted-imports'],
  ['extension/ui/state/a.ts', importing('../../storage/records'), 'no-restricted-imports'],
])('the linter refuses in %s: %s', (path, code, rule) => {
  expect(brokenRules({ [path]: code })).toContain(rule);
});

test('it refuses a circle, even of types alone', () => {
  const files = {
    'engine/page/name/a.ts': "import type { B } from './b';\nexport type A = B[];",
    'engine/page/name/b.ts': "import type { A } from './a';\nexport interface B { a: A }",
  };
  expect(brokenRules(files)).toContain('no-cycle');
});

test('it allows an import from above', () => {
  expect(brokenRules({ 'engine/page/name/a.ts': importing('../visibility/box') })).toEqual([]);
});
