import { Frames } from '../../../engine/scan/frames';
import type { ContentApi } from '../../messages/content';
import { tabHost, type TabHost } from './tab-host';

/** The content scripts of one tab, for the length of one request. */
export class TabFrames extends Frames<ContentApi> {
  declare readonly host: TabHost;

  constructor(readonly tabId: number) {
    super(tabHost(tabId));
  }
}
