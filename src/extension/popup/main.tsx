import browser from 'webextension-polyfill';
import { connectBackend } from '../messages/backend';
import { mount } from '../ui/mount';
import { scanPage } from '../ui/state/scanning';
import { startStore } from '../ui/state/start';
import { Popup } from './popup';
import './popup.css';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
const store = await startStore(connectBackend(tab?.id ?? browser.tabs.TAB_ID_NONE, 'popup'));
await store.backend.catchUp();
// What Watch or the shortcut has collected on this page is shown, not scanned over.
if (!store.list.value.isCollected || !store.page.value) void scanPage(store);
mount(store, <Popup />);
