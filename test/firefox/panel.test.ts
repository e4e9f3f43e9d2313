import { expect, onTestFinished, test } from 'vitest';
import japanese from '../../public/_locales/ja/messages.json';
import { FAILING, FAILING_LINK, IN_DOUBT, labelsIn, PASSING, textOf, useFirefox } from '../support/firefox';
import { eventually } from '../support/ui';

const firefox = useFirefox();

const numbersOnPage = async () => (await firefox.overlay()).map(({ text }) => text).filter(Boolean);

test('lists what a scan finds in every frame, and forgets it on navigation', async () => {
  const { panel } = await firefox.inspect({
    html: `${FAILING}${IN_DOUBT}${PASSING}<iframe src="{{cross}}/a"></iframe>`,
    frames: { a: FAILING_LINK },
  });
  await panel.click('Scan');
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Terms', 'E-mail']);
  expect(await textOf(panel, '[role=status]')).toBe('Scan finished. 2 failed, 1 to review, 1 passed.');
  await eventually(firefox.badge).toBe('2');
  // DevTools opens lower in Firefox than in Chromium. Only the list and the details may scroll.
  expect(
    await panel.evaluate(
      `[...document.querySelectorAll('html, main, [role=tabpanel]')].map((part) => part.scrollTopMax)`,
    ),
  ).toEqual([0, 0, 0]);

  await firefox.open(PASSING);
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  await eventually(firefox.badge).toBe('');
});

test('shortens no row that has room', async () => {
  const { panel } = await firefox.inspect('<button aria-label="Save">Save as draft</button>');
  await panel.click('Scan');
  await eventually(() => labelsIn(panel)).toEqual(['Save as draft']);
  const overflows = `[...document.querySelectorAll('.row .diff')].map((line) => line.scrollWidth - line.clientWidth)`;
  expect(await panel.evaluate(overflows)).toEqual([0, 0]);
});

test('scrolls to a control and outlines it, under a strict policy and above a modal dialog', async () => {
  const { panel, toolbox } = await firefox.inspect({
    html: `<dialog>${'<br>'.repeat(200)}${FAILING}</dialog>`,
    headers: { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" },
  });
  await firefox.page.evaluate(`
    window.violations = [];
    addEventListener('securitypolicyviolation', ({ violatedDirective }) => violations.push(violatedDirective));
    document.querySelector('dialog').showModal();
    document.querySelector('dialog').scrollTop = 0;`);
  await panel.click('Scan');
  await panel.click('Place order');
  await eventually(firefox.overlay).toHaveLength(1);
  const [box] = await firefox.overlay();
  const control = await firefox.page.$eval('#order', (button) => button.getBoundingClientRect().toJSON());
  expect(control.bottom).toBeLessThan(await firefox.page.evaluate(() => innerHeight));
  expect(box!.x).toBeCloseTo(control.x - 4, 0);
  expect(box!.y).toBeCloseTo(control.y - 4, 0);
  expect(box!.width).toBeCloseTo(control.width + 8, 0);
  expect(await firefox.page.evaluate('violations')).toEqual([]);

  await firefox.page.evaluate(`document.querySelector('#order').style.translate = '30px'`);
  await eventually(async () => (await firefox.overlay())[0]?.x).toBeCloseTo(box!.x + 30, 0);
  await toolbox.close();
  await eventually(firefox.overlay).toEqual([]);
});

test('numbers every control, selects the one whose number is clicked, and stops on Escape', async () => {
  const { panel } = await firefox.inspect({
    html: `<p style="margin: 40px">${FAILING} ${IN_DOUBT}</p><iframe src="{{cross}}/a"></iframe>`,
    frames: { a: FAILING_LINK },
  });
  await panel.click('Scan');
  await panel.click('Highlight all');
  await eventually(numbersOnPage).toEqual(['✕ 1', '? 3', '✕ 2']);

  const { x, y, width, height } = (await firefox.overlay()).find(({ text }) => text === '? 3')!;
  await firefox.page.mouse.click(x + width / 2, y + height / 2);
  await eventually(() => textOf(panel, '[role=option][aria-selected=true]')).toContain('Email');

  await firefox.page.keyboard.press('Escape');
  await eventually(firefox.overlay).toEqual([]);
  await eventually(() => textOf(panel, '.toolbar [aria-pressed=true]')).toBe('');
});

test('tries a fix, and undoes it on request or when DevTools closes', async () => {
  const { panel, toolbox } = await firefox.inspect(FAILING);
  const markup = () => firefox.page.$eval('#order', (button) => button.outerHTML);
  await panel.click('Scan');
  await panel.click('Try fix');
  await eventually(() => textOf(panel, '.trial')).toMatch(/Pass\s+With the fix, the name is “Place order/);
  expect(await markup()).toContain('aria-label="Place order');
  await panel.click('Undo fix');
  await eventually(markup).toBe(FAILING);

  await panel.click('Try fix');
  await eventually(markup).not.toBe(FAILING);
  await toolbox.close();
  await eventually(markup).toBe(FAILING);
});

test('keeps a verdict and its note over a reload, and counts it in the badge', async () => {
  const { panel } = await firefox.inspect(IN_DOUBT);
  await panel.click('Scan');
  await eventually(firefox.badge).toBe('?');
  await panel.type('#note', 'Said differently');
  await panel.click('Mark as fail');
  await eventually(firefox.badge).toBe('1');
  const notes = async () => (await firefox.extension.send(firefox.page, 'library')).verdicts.map(({ note }) => note);
  await eventually(notes).toEqual(['Said differently']);

  await firefox.page.reload();
  await eventually(() => textOf(panel)).toContain('Not scanned yet');
  await panel.click('Scan');
  await eventually(() => textOf(panel, '.details-header')).toContain('Verdict: fail');
  await panel.click('Undo verdict');
  await eventually(firefox.badge).toBe('?');
  await panel.click('E-mail');
  await panel.press('p');
  await eventually(firefox.badge).toBe('');
});

test('copies the selector, the fix and tickets', async () => {
  const { panel } = await firefox.inspect(FAILING + FAILING_LINK);
  await panel.click('Scan');
  await panel.click('Copy selector');
  await eventually(firefox.clipboard).toBe('#order');
  await panel.click('Copy fix');
  await eventually(firefox.clipboard).toMatch(/^<button[^>]* aria-label="Place order/);
  await panel.click('Copy as ticket');
  await eventually(firefox.clipboard).toContain('`Place order` cannot be reached');
  expect(await firefox.clipboard()).not.toContain('Terms');
  await panel.click('Export');
  await panel.click('Copy all as tickets');
  await eventually(firefox.clipboard).toContain('`Terms` cannot be reached');
});

test('lists advisories with the findings', async () => {
  const { panel } = await firefox.inspect(`${FAILING}<p><input placeholder="Postcode" aria-label="Where">`);
  await panel.click('Scan');
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Postcode']);
  await panel.click('Postcode');
  await eventually(firefox.overlay).toHaveLength(1);
});

test('switches language, and follows the theme of DevTools', async () => {
  const { panel } = await firefox.inspect(FAILING);
  await panel.select('[aria-label=Language]', 'ja');
  await eventually(() => panel.evaluate('document.documentElement.lang')).toBe('ja');
  expect(await textOf(panel, '.toolbar button')).toBe(japanese.scan.message);

  const setTheme = (name: string) =>
    firefox.extension.window.run(`Services.prefs.setCharPref('devtools.theme', '${name}');`);
  const red = () => panel.evaluate<number>(`parseInt(getComputedStyle(document.body).backgroundColor.slice(4))`);
  onTestFinished(() => setTheme('auto'));
  await setTheme('dark');
  await eventually(red).toBeLessThan(64);
  await setTheme('light');
  await eventually(red).toBeGreaterThan(224);
});

test('scans on the keyboard shortcut', async () => {
  const { panel } = await firefox.inspect(FAILING);
  await firefox.extension.window.run(`
    const keyboard = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
    keyboard.beginInputTransactionForTests(window);
    gBrowser.selectedBrowser.focus();
    const keys = [{ key: 'Alt' }, { key: 'Shift' }, { key: 'L', code: 'KeyL', keyCode: 76 }].map((key) => new KeyboardEvent('', key));
    for (const key of keys) keyboard.keydown(key);
    for (const key of keys.toReversed()) keyboard.keyup(key);`);
  await eventually(() => labelsIn(panel)).toEqual(['Place order']);
});
