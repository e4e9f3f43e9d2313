import { expect, test } from 'vitest';
import { clickIn } from '../../scripts/browser/chromium-ui';
import { useChromium } from '../support/chromium';
import {
  click,
  clipboardOf,
  eventually,
  exportAs,
  named,
  scanIn,
  startAudit,
  startRetest,
  textOf,
  usePanel,
} from '../support/ui';

const chromium = useChromium();
const start = usePanel(chromium);

/** For each picture in an HTML report, which of pure red, green and blue it has. */
const colorsIn = (report: string) =>
  chromium.extension.sender.evaluate(
    async (sources) => {
      const COLORS = { red: 0xff0000ff, green: 0xff00ff00, blue: 0xffff0000 };
      const found = [];
      for (const source of sources) {
        const image = await createImageBitmap(await (await fetch(source)).blob());
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        const pixels = new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer));
        found.push(
          Object.entries(COLORS)
            .filter(([, pixel]) => pixels.has(pixel))
            .map(([name]) => name)
            .join(),
        );
      }
      return found;
    },
    report.match(/data:image\/png[^"]+/g) ?? [],
  );

test('one action pictures every failure, with its label and without what covers it', async () => {
  const { panel } =
    await start(`<p><label for="a" style="background:#0f0;margin-right:200px">Town</label><input id="a" aria-label="City" style="background:#f00">
    <p style="margin:2000px 0 0"><button aria-label="Go" style="background:#f00;border:0">Send</button>
    <div style="position:fixed;inset:auto 0 0;height:200px;background:#00f"><p>Cookies</div>`);
  const markup = await chromium.page.content();
  await click(panel, 'Attach screenshots to all failures');
  await eventually(() => textOf(panel, '[role=status]')).toBe('2 screenshots attached.');
  expect(await colorsIn((await exportAs(chromium, panel, 'HTML report')).text)).toEqual(['red,green', 'red']);
  expect([await chromium.page.content(), await chromium.page.evaluate('document.getAnimations().length')]).toEqual([
    markup,
    0,
  ]);
  await click(panel, 'Attach screenshots to all failures');
  await eventually(() => textOf(panel, '[role=status]')).toBe('No new screenshot was attached.');
});

test('a component is one ticket with every place, whichever of them is selected', async () => {
  const row = (number: number) =>
    `<tr><td>Order ${number}<td><a href="/${number}" aria-label="Open order ${number}">View details</a>`;
  const { panel } = await start(`<table>${[1, 2, 3].map(row).join('')}</table><button aria-label="Go">Send</button>`);
  await clickIn(panel, '#row-1');
  await click(panel, 'Copy as ticket');
  await eventually(() => textOf(panel, '[role=status]')).toBe('Copied.');
  const ticket = await clipboardOf(chromium);
  expect([ticket.match(/^## /gm)?.length, ticket.match(/tr:nth-child\(\d\)/g)]).toEqual([
    1,
    [1, 2, 3].map((number) => `tr:nth-child(${number})`),
  ]);
});

test('the HTML report names the auditor and browser, and fits 390 px', async () => {
  const { panel } = await start(`<button aria-label="${'Go'.repeat(60)}">Send</button>`.repeat(2), {
    path: `/${'long'.repeat(8)}/${'path/'.repeat(20)}`,
  });
  await startAudit(panel);
  await panel.type(named('Auditor', 'textbox'), 'Audit team');
  await startRetest(panel);
  await scanIn(panel);
  const { text } = await exportAs(chromium, panel, 'HTML report');
  expect(text).toMatch(/Auditor<\/dt><dd><bdi>Audit team[^]*Browser<\/dt><dd>[\w ]+ \d+</);
  const reader = await chromium.browser.newPage();
  await reader.setViewport({ width: 390, height: 800 });
  await reader.setContent(text);
  expect(await reader.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(390);
  await reader.close();
});
