import browser from 'webextension-polyfill';
import { serveSelection } from './selection';

const { panels } = browser.devtools;
const title = browser.i18n.getMessage('extensionName');

serveSelection();
await panels.create(title, '/icons/32.png', '/src/extension/devtools/panel.html');
const sidebar = await panels.elements.createSidebarPane(title);
await sidebar.setPage('/src/extension/devtools/sidebar.html');
