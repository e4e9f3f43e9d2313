// Draws public/icons from icon.svg. Run it with `npx tsx scripts/make-icons.ts` after changing that.
import { readFileSync } from 'node:fs';
import { launchChromium } from './browser/chromium';

const svg = readFileSync(new URL('icon.svg', import.meta.url), 'utf8');
const browser = await launchChromium();
const page = await browser.newPage();
for (const size of [16, 32, 48, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.setContent(`<body style="margin:0">${svg}`);
  await page.screenshot({ path: `public/icons/${size}.png`, omitBackground: true });
}
await browser.close();
