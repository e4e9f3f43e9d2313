import browser from 'webextension-polyfill';
import { connectBackend } from '../messages/backend';
import { mount } from '../ui/mount';
import { App } from '../ui/state/app';
import { createInspector } from './inspector';
import { Panel } from './panel';
import { followDevToolsTheme } from './theme';
import './panel.css';

followDevToolsTheme();
const backend = connectBackend(browser.devtools.inspectedWindow.tabId, 'panel');
const app = await App.start(backend, createInspector(backend));
app.audit.follow();
mount(app, <Panel />);
await app.results.recall();
