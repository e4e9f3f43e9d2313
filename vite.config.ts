import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import type { PluginOption } from 'vite';
import { defineConfig } from 'vitest/config';
import manifest from './manifest.json' with { type: 'json' };
import project from './package.json' with { type: 'json' };
import { contentScript } from './scripts/build/content-script.ts';

type Browser = 'chrome' | 'firefox';

function manifestFor(browser: Browser): ManifestV3Export {
  const { minimum_chrome_version, background, ...common } = { ...manifest, version: project.version };
  // Without "split", no message reaches a private window's panel. Firefox would take it for "not_allowed".
  if (browser === 'chrome')
    return { ...common, minimum_chrome_version, background, incognito: 'split' } as ManifestV3Export;
  const gecko = {
    id: '{6f1c0b3e-52d7-4a86-9c41-2530a1abe1ed}',
    strict_min_version: '143.0',
    data_collection_permissions: { required: ['none'] },
  };
  return {
    ...common,
    // Without this, the button and its badge are hidden in the extensions menu.
    action: { ...common.action, default_area: 'navbar' },
    background: { scripts: [background.service_worker] },
    browser_specific_settings: { gecko },
  } as ManifestV3Export;
}

function extensionPlugins(browser: Browser): PluginOption[] {
  return [crx({ manifest: manifestFor(browser), browser }), contentScript()];
}

const BROWSER_TEST = { testTimeout: 60_000, hookTimeout: 120_000, fileParallelism: false };

export default defineConfig(({ mode }) => ({
  plugins: mode === 'chrome' || mode === 'firefox' ? extensionPlugins(mode) : [],
  logLevel: 'warn',
  build: {
    outDir: `dist/${mode}`,
    target: 'es2024',
    modulePreload: false,
    license: { fileName: 'THIRD-PARTY-NOTICES.md' },
    rolldownOptions: { input: ['src/extension/devtools/panel.html', 'src/extension/devtools/sidebar.html'] },
  },
  test: {
    projects: [
      // Node 20 lacks Map.groupBy, which both browsers have.
      {
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.{ts,tsx}'],
          setupFiles: ['core-js/actual/map/group-by.js'],
        },
      },
      { test: { name: 'chromium', include: ['test/chromium/**/*.test.ts'], ...BROWSER_TEST } },
      { test: { name: 'firefox', include: ['test/firefox/**/*.test.ts'], ...BROWSER_TEST } },
    ],
  },
}));
