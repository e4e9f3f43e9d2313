import { Extension, launchChromium, openPage } from './browser/chromium';
import { clickIn, openPanel } from './browser/chromium-ui';
import { Site } from './browser/site';
import { publishDemo } from './demo/demo';

const site = await Site.start();
const browser = await launchChromium({ args: ['--window-size=1300,800'] });
try {
  const extension = await Extension.install(browser);
  const page = await browser.newPage();
  await openPage(page, publishDemo(site));
  const { window, panel } = await openPanel(page, extension);
  await clickIn(panel, '::-p-aria(Scan)');
  await clickIn(panel, '[role=option]');
  await Promise.all([page.waitForSelector('[data-label-in-name]'), panel.waitForSelector('code.proposed')]);

  // A capture of DevTools is blank where the page shows through, so the two are laid over each other.
  const [tools, content] = await Promise.all([window, page].map((part) => part.screenshot({ encoding: 'base64' })));
  const canvas = await browser.newPage();
  await canvas.setContent(`<body style="margin:0"><img style="display:block;border:1px solid #ccc" src="data:image/png;base64,${tools}">
    <img style="position:absolute;left:1px;top:1px" src="data:image/png;base64,${content}">`);
  await (await canvas.$('img'))?.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  site.close();
}
