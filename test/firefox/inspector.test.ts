import { expect, test } from 'vitest';
import type { Toolbox } from '../../scripts/browser/firefox-ui';
import { FAILING, FAILING_LINK, IN_DOUBT, labelsIn, PASSING, textOf, useFirefox } from '../support/firefox';
import { eventually } from '../support/ui';

const firefox = useFirefox();

const LEFT_IN_PAGE = `() => Object.keys(window.wrappedJSObject).filter((key) => key.startsWith('labelInName'))`;

const inClosedShadow = (html: string) => `<div id="host"><template shadowrootmode="closed">${html}</template></div>`;

const revealed = (toolbox: Toolbox) =>
  toolbox.run<string>(`return toolbox.currentToolId === 'inspector' && toolbox.selection.nodeFront?.id;`);

test('reveals a control in the Inspector, even in a closed shadow root and under a strict policy', async () => {
  const { panel, toolbox } = await firefox.inspect({
    html: FAILING + inClosedShadow(FAILING_LINK),
    headers: { 'content-security-policy': "default-src 'none'" },
  });
  await panel.click('Scan');
  await panel.click('Reveal in Elements');
  await eventually(() => revealed(toolbox)).toBe('order');

  await toolbox.showPanel();
  await panel.click('Terms');
  await eventually(() => textOf(panel, '[role=option][aria-selected=true]')).toContain('Terms');
  await panel.click('Reveal in Elements');
  await eventually(() => revealed(toolbox)).toBe('terms');
  expect(await firefox.inFrames(LEFT_IN_PAGE)).toEqual([]);
});

test('reveals a control in a frame of the same origin', async () => {
  const { panel, toolbox } = await firefox.inspect({
    html: '<iframe src="{{same}}/a"></iframe>',
    frames: { a: '<iframe src="{{same}}/b"></iframe>', b: FAILING },
  });
  await panel.click('Scan');
  await panel.click('Reveal in Elements');
  await eventually(() => revealed(toolbox)).toBe('order');
});

test('offers the selector for a control in a cross-origin frame, and leaves nothing there', async () => {
  const { panel } = await firefox.inspect({ html: '<iframe src="{{cross}}/a"></iframe>', frames: { a: FAILING } });
  await panel.click('Scan');
  await panel.click('Reveal in Elements');
  await eventually(() => textOf(panel, '[role=alert]')).toContain('Use “Copy selector” instead');
  expect(await firefox.inFrames(LEFT_IN_PAGE)).toEqual([]);
});

test('scans the selected element alone', async () => {
  const { panel, toolbox } = await firefox.inspect({
    html: `${FAILING}<nav>${FAILING_LINK}</nav><iframe id="same" src="{{same}}/a"></iframe><iframe id="cross" src="{{cross}}/a"></iframe>`,
    frames: { a: `<form>${IN_DOUBT}</form>${FAILING}` },
  });
  const scanSelected = async (...selectors: string[]) => {
    await toolbox.select(...selectors);
    await toolbox.showPanel();
    await panel.click('Scan selected element');
  };
  await scanSelected('nav');
  await eventually(() => labelsIn(panel)).toEqual(['Terms']);
  await scanSelected('#same', 'form');
  await eventually(() => labelsIn(panel)).toEqual(['E-mail']);
  await scanSelected('#cross');
  await eventually(() => labelsIn(panel)).toEqual(['Place order', 'E-mail']);
  await scanSelected('#cross', 'form');
  await eventually(() => textOf(panel, '[role=alert]')).toContain('The selected element could not be reached');
});

test('judges the selected control in the sidebar', async () => {
  const { toolbox } = await firefox.inspect(`${FAILING}<p>Text</p>${inClosedShadow(PASSING)}`);
  await toolbox.select('#order');
  const sidebar = await toolbox.showSidebar();
  await eventually(() => textOf(sidebar)).toMatch(/Fail.*Place order.*Send/s);
  await toolbox.select('#host', '#help');
  await eventually(() => textOf(sidebar)).toMatch(/Pass.*with orders/s);
  await toolbox.select('p');
  await eventually(() => textOf(sidebar)).toContain('The rule does not apply here');
});
