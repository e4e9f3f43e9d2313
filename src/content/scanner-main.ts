import type { ScannerApi, World } from '../messages/frame';
import { offer, receive } from './dispatch';
import { indexInParent, placeFrames } from './frame-elements';
import { cancelJobs as cancel } from './jobs';
import { reportRouteChanges } from './routes';
import { recall, scan } from './scan';

// A second injection must leave the first one's ids in place. `hasOwn`, because an element's id can take the name too.
const world = globalThis as World;
if (!Object.hasOwn(world, 'labelInName')) {
  offer({ scan, recall, cancel, indexInParent, placeFrames, reportRouteChanges } satisfies ScannerApi);
  world.labelInName = receive;
  if (Object.hasOwn(world, 'labelInNameWaiting'))
    for (const resume of world.labelInNameWaiting?.splice(0) ?? []) resume();
}
