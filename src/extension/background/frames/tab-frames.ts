import { Frames } from '../../../engine/scan/frames';
import type { ContentApi } from '../../messages/content';
import { tabHost } from './tab-host';

/** The content scripts of one tab, for the length of one request. */
export class TabFrames extends Frames<ContentApi> {
  constructor(readonly tabId: number) {
    super(tabHost(tabId));
  }
}
