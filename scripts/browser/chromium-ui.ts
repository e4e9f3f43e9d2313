import type { Frame, Page } from 'puppeteer-core';
import type { Extension } from './chromium';

// Puppeteer has no API for DevTools' panels, so these calls go to DevTools' own modules.
const INSPECTOR_VIEW = `(await import('./ui/legacy/legacy.js')).InspectorView.InspectorView.instance()`;

export interface DevTools {
  window: Page;
  /** The extension's panel. */
  panel: Frame;
  panelId: string;
}

export async function showDevToolsPanel(window: Page, id: string): Promise<void> {
  await window.evaluate(`(async () => { await ${INSPECTOR_VIEW}.showPanel(${JSON.stringify(id)}); })()`);
}

/**
 * Clicks once in a panel or popup. The panel runs in a process of its own, and the browser routes the mouse by what it
 * last drew. So just after the panel is shown or moved, a click can go to the `<iframe>` around it, and is then sent again.
 */
export async function clickIn(surface: Frame | Page, selector: string): Promise<void> {
  await surface.evaluate(`globalThis.hasClickArrived = false;
    addEventListener('click', () => (hasClickArrived = true), { capture: true, once: true })`);
  do await surface.locator(selector).click();
  while (!(await surface.evaluate('hasClickArrived')));
}

/** Opens DevTools on a page and shows the extension's panel. */
export async function openPanel(page: Page, { id }: Extension): Promise<DevTools> {
  const window = await page.openDevTools();
  await window.waitForFrame((frame) => frame.url() === `chrome-extension://${id}/src/extension/devtools/devtools.html`);
  const found = await window.waitForFunction(
    `(async () => ${INSPECTOR_VIEW}.tabbedPane.tabIds().find((tab) => tab.includes('${id}')))()`,
    { polling: 50 },
  );
  const panelId = String(await found.jsonValue());
  await showDevToolsPanel(window, panelId);
  const panel = await window.waitForFrame((frame) => frame.url().endsWith('/panel.html'));
  await panel.waitForSelector('main');
  return { window, panel, panelId };
}

/** Clicks the toolbar button. */
export async function openPopup(page: Page, { id }: Extension): Promise<Page> {
  const browser = page.browser();
  const known = new Set(browser.targets());
  const extension = (await browser.extensions()).get(id);
  if (!extension) throw new Error('The extension is not installed.');
  await page.bringToFront();
  await page.triggerExtensionAction(extension);
  const target = await browser.waitForTarget(
    (candidate) => !known.has(candidate) && candidate.url().endsWith('/popup.html'),
  );
  const popup = await target.asPage();
  await popup.waitForSelector('main');
  return popup;
}

/** Selects an element in the Elements panel, as a click there would. `expression` is evaluated in `frame`. */
export async function selectInElements(window: Page, frameUrl: string, expression: string): Promise<void> {
  await window.evaluate(`(async () => {
    const [SDK, Common] = await Promise.all([import('./core/sdk/sdk.js'), import('./core/common/common.js')]);
    const manager = SDK.TargetManager.TargetManager.instance();
    const frame = manager.models(SDK.ResourceTreeModel.ResourceTreeModel).flatMap((model) => model.frames()).find(({ url }) => url === ${JSON.stringify(frameUrl)});
    const target = frame.resourceTreeModel().target();
    const context = target.model(SDK.RuntimeModel.RuntimeModel).executionContexts().find((context) => context.frameId === frame.id && context.isDefault);
    const { object } = await context.evaluate({ expression: ${JSON.stringify(expression)} }, false, false);
    await Common.Revealer.reveal(await target.model(SDK.DOMModel.DOMModel).pushObjectAsNodeToFrontend(object));
  })()`);
}

/** The extension's pane in the sidebar of the Elements panel. */
export async function openSidebar(window: Page): Promise<Frame> {
  await showDevToolsPanel(window, 'elements');
  await window.waitForFunction(`(async () => {
    const pane = (await import('./panels/elements/elements.js')).ElementsPanel.ElementsPanel.instance().sidebarPaneView.tabbedPane();
    return pane.selectTab('label-in-name');
  })()`);
  const sidebar = await window.waitForFrame((frame) => frame.url().endsWith('/sidebar.html'));
  await sidebar.waitForSelector('main');
  return sidebar;
}

/** Moves DevTools into a window of its own, of which the panel gets the whole width. */
export async function undockDevTools(window: Page): Promise<void> {
  await window.evaluate(
    `import('./ui/legacy/legacy.js').then((UI) => UI.DockController.DockController.instance().setDockSide('undocked'))`,
  );
}

export async function setDevToolsTheme(window: Page, theme: 'light' | 'dark'): Promise<void> {
  const name = theme === 'dark' ? 'dark' : 'default';
  await window.evaluate(
    `import('./core/common/common.js').then((Common) => Common.Settings.Settings.instance().moduleSetting('ui-theme').set('${name}'))`,
  );
}

/** Keys sent to a page never reach the browser's own shortcuts, so this raises the event that the shortcut does. */
export async function pressShortcut(page: Page, extension: Extension): Promise<void> {
  const id = await extension.tabIdOf(page);
  await extension.send(id, 'frameUrls');
  const target = await page.browser().waitForTarget((candidate) => candidate.type() === 'service_worker');
  await (await target.worker())?.evaluate(`chrome.commands.onCommand.dispatch('scan', { id: ${id} })`);
}
