import { test } from 'vitest';
import { FAILING, FAILING_LINK, IN_DOUBT, labelsIn, textOf, useFirefox } from '../support/firefox';
import { eventually } from '../support/ui';

const firefox = useFirefox();

const append = (html: string) =>
  firefox.page.evaluate(`document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(html)})`);

/** Nothing on the page shows a watch, but Firefox can list the listeners that it adds. */
function isWatched() {
  const script = `return Services.els.getListenerInfoFor(window.document).some(({ type }) => type === 'slotchange');`;
  return firefox.extension.window.run<boolean>(`
    const { currentWindowGlobal } = ${firefox.extension.tabOf(firefox.page)}.linkedBrowser.browsingContext;
    return currentWindowGlobal.getActor('MarionetteCommands').executeScript("${script}", [], { sandboxName: 'system' });`);
}

test('collects a hover menu and new frames, and goes on after a navigation', async () => {
  const { panel } = await firefox.inspect(
    `<style>nav:not(:hover) a { display: none }</style>${FAILING}<nav>Menu ${FAILING_LINK}</nav>`,
  );
  await panel.click('Watch');
  await eventually(() => labelsIn(panel)).toEqual(['Place order']);
  await firefox.page.hover('nav');
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Terms']);
  await firefox.page.hover('#order');
  await eventually(() => textOf(panel, '.row.gone')).toContain('Terms');

  await append(`<iframe src="${firefox.site.publish(IN_DOUBT).replace('127.0.0.1', 'localhost')}"></iframe>`);
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Terms', 'E-mail']);
  await firefox.open('<button aria-label="Next">Continue</button>');
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Terms', 'Continue', 'E-mail']);
});

test('goes on after Firefox has suspended the background script', async () => {
  const { panel } = await firefox.inspect(FAILING);
  await panel.click('Watch');
  await eventually(isWatched).toBe(true);
  await firefox.suspendBackground();
  await append(FAILING_LINK);
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Terms']);
  await firefox.open(IN_DOUBT);
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'Terms', 'E-mail']);
});

test('follows a change of route', async () => {
  const { panel } = await firefox.inspect(`<header>${FAILING_LINK}</header><main>${FAILING}</main>`);
  await panel.click('Watch');
  await eventually(isWatched).toBe(true);
  await firefox.page.evaluate(`history.pushState(null, '', '/next'); document.querySelector('main').innerHTML = ''`);
  await eventually(() => labelsIn(panel)).toEqual(['Terms', 'Place order']);
  await eventually(() => textOf(panel, '.details')).toContain('/next');
});

test('ends when DevTools closes', async () => {
  const { panel, toolbox } = await firefox.inspect(FAILING);
  await panel.click('Watch');
  await eventually(isWatched).toBe(true);
  await toolbox.close();
  await eventually(isWatched).toBe(false);
});

test('ends when DevTools moves to another side, where the list is shown again', async () => {
  const { panel, toolbox } = await firefox.inspect(FAILING);
  await panel.click('Watch');
  await eventually(isWatched).toBe(true);
  await toolbox.run(`await toolbox.switchHost('right');`);
  await eventually(isWatched).toBe(false);
  const reloaded = await toolbox.showPanel();
  await eventually(() => labelsIn(reloaded)).toEqual(['Place order']);
});
