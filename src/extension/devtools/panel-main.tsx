import browser from 'webextension-polyfill';
import { connectBackend } from '../messages/backend';
import { mount } from '../ui/mount';
import { followAudit } from '../ui/state/audit';
import { startStore } from '../ui/state/start';
import { createInspector } from './inspector';
import { Panel } from './panel';
import { followDevToolsTheme } from './theme';
import './panel.css';

followDevToolsTheme();
const backend = connectBackend(browser.devtools.inspectedWindow.tabId, 'panel');
const store = await startStore(backend, createInspector(backend));
followAudit(store);
mount(store, <Panel />);
