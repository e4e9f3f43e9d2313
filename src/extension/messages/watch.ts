import type { DetailsById } from '../../engine/model/details';
import type { Finding } from '../../engine/model/finding';

/** What changed in one frame since its last update. */
export interface WatchUpdate {
  /** Those that are new or have changed. */
  findings: Finding[];
  /** Of those that do not pass. They come along, since the control may be gone by the time anyone looks. */
  details: DetailsById;
  goneIds: string[];
  /** A frame appeared, disappeared, or was shown or hidden, or there is a new reason why controls are left out. */
  framesChanged: boolean;
}

/** Between a watch and the hook that it puts into the page's own world. */
export const SHADOW_ROOT_EVENTS = { attached: 'label-in-name:shadow-root', ended: 'label-in-name:watch-ended' };
