import type { Page } from 'puppeteer-core';
import type { FirefoxExtension } from './firefox';
import { ExtensionView } from './firefox-view';
import { until } from './firefox-window';

const DEVTOOLS = `ChromeUtils.importESModule('resource://devtools/shared/loader/Loader.sys.mjs')
  .require('devtools/client/framework/devtools').gDevTools`;

async function renderedView({ window, id }: FirefoxExtension, path: string): Promise<ExtensionView> {
  const view = await ExtensionView.of(
    window,
    `[...WebExtensionPolicy.getByID('${id}').extension.views].findLast(({ uri }) => uri.spec.endsWith('${path}'))?.browsingContext`,
  );
  await view.waitFor(`!!document.querySelector('main')`);
  return view;
}

/** The developer tools of one tab. */
export class Toolbox {
  private constructor(
    private readonly page: Page,
    private readonly extension: FirefoxExtension,
  ) {}

  static async open(page: Page, extension: FirefoxExtension): Promise<Toolbox> {
    await page.bringToFront();
    await extension.window.run(
      `await ${DEVTOOLS}.showToolboxForTab(${extension.tabOf(page)}, { toolId: 'inspector' });`,
    );
    return new Toolbox(page, extension);
  }

  /** Runs the body of an async function in Firefox's own window, with `toolbox` in scope. */
  run<T = void>(body: string): Promise<T> {
    const { extension, page } = this;
    return extension.window.run(`const toolbox = ${DEVTOOLS}.getToolboxForTab(${extension.tabOf(page)}); ${body}`);
  }

  async showPanel(): Promise<ExtensionView> {
    const toolId = await until('the panel’s tab', () =>
      this.run<string | undefined>(
        `return toolbox.getAdditionalTools().find(({ extensionId }) => extensionId === '${this.extension.id}')?.id;`,
      ),
    );
    await this.run(`await toolbox.selectTool('${toolId}');`);
    return renderedView(this.extension, '/panel.html');
  }

  /** Shows the extension's pane in the Inspector's sidebar. */
  async showSidebar(): Promise<ExtensionView> {
    const paneId = await until('the sidebar’s tab', () =>
      this.run<string | undefined>(`return [...toolbox.inspectorExtensionSidebars.keys()][0];`),
    );
    await this.run(`(await toolbox.selectTool('inspector')).sidebar.select('${paneId}');`);
    return renderedView(this.extension, '/sidebar.html');
  }

  /** Selects an element in the Inspector. Selectors before the last lead through frames and shadow hosts. */
  async select(...selectors: string[]): Promise<void> {
    await this.run(`
      const inspector = await toolbox.selectTool('inspector');
      const node = await toolbox.commands.inspectorCommand.findNodeFrontFromSelectors(${JSON.stringify(selectors)});
      const updated = inspector.selection.nodeFront !== node && inspector.once('inspector-updated');
      inspector.selection.setNodeFront(node);
      await updated;`);
  }

  close(): Promise<void> {
    return this.run(`await toolbox?.destroy();`);
  }
}

/** Opens DevTools on a page and shows the extension's panel. */
export async function openPanel(
  page: Page,
  extension: FirefoxExtension,
): Promise<{ toolbox: Toolbox; panel: ExtensionView }> {
  const toolbox = await Toolbox.open(page, extension);
  return { toolbox, panel: await toolbox.showPanel() };
}

const actionOf = ({ id }: FirefoxExtension): string =>
  `ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs')
    .ExtensionParent.apiManager.global.browserActionFor(WebExtensionPolicy.getByID('${id}').extension)`;

/** Clicks the toolbar button. */
export async function openPopup(page: Page, extension: FirefoxExtension): Promise<ExtensionView> {
  await page.bringToFront();
  await extension.window.run(`${actionOf(extension)}.triggerAction(window);`);
  return renderedView(extension, '/popup.html');
}

export async function closePopup({ window, id }: FirefoxExtension): Promise<void> {
  await window.run(`document.getElementById('customizationui-widget-panel')?.hidePopup();`);
  await until('the popup to close', () =>
    window.run(
      `return ![...WebExtensionPolicy.getByID('${id}').extension.views].some(({ viewType }) => viewType === 'popup');`,
    ),
  );
}
