import type { DetailsById } from '../../engine/model/details';
import type { Finding } from '../../engine/model/finding';
import type { Viewing } from '../../engine/model/report';

/** What changed in one frame since its last update. */
export interface WatchChanges {
  /** Those that are new or have changed. */
  findings: Finding[];
  /** They come along, since the control may be gone by the time anyone looks. */
  details: DetailsById;
  /** Of findings that have ended, although their element is still in the page. */
  hiddenIds: string[];
  /** Of elements. */
  removedIds: string[];
  /** Controls have come on screen, even if none has a finding, or text has taken the place of something. */
  hasNewContent: boolean;
  /** A frame appeared, disappeared, or was shown or hidden, or there is a new reason why controls are left out. */
  framesChanged: boolean;
  /** The window has kept a new size for a moment, and every control has been read at that. */
  isResized: boolean;
}

export interface WatchUpdate extends WatchChanges {
  headings: string[];
  /** Only from the top frame. */
  viewing?: Viewing;
  title: string;
  /** As by `Date.now()`. */
  sentAt: number;
}

/** Between a watch and the hook that it puts into the page's own world. */
export const SHADOW_ROOT_EVENTS = { attached: 'label-in-name:shadow-root', ended: 'label-in-name:watch-ended' };
