import browser from 'webextension-polyfill';
import { connectBackend } from '../messages/backend';
import { mount } from '../ui/mount';
import { App } from '../ui/state/app';
import { Popup } from './popup';
import './popup.css';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
const app = await App.start(connectBackend(tab?.id ?? browser.tabs.TAB_ID_NONE, 'popup'));
void app.results.scan();
mount(app, <Popup />);
