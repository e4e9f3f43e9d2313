import { advise } from '../../engine/page/advisories/advise';
import { describe } from '../../engine/scan/in-frame/describe';
import { receive } from '../../engine/scan/in-frame/dispatch';
import { describeFrame } from '../../engine/scan/in-frame/frame-details';
import { indexInParent, placeFrames } from '../../engine/scan/in-frame/frame-elements';
import { announce, expectFrames, placeSenders } from '../../engine/scan/in-frame/frame-tokens';
import { cancelJobs as cancel } from '../../engine/scan/in-frame/jobs';
import { holdsScope, scanScope } from '../../engine/scan/in-frame/subtree';
import type { FrameApi, World } from '../../engine/scan/protocol';
import { recall, scan } from './last-scan';
import { rectangleOf, stageForInspector, viewports } from './overlay/anchor';
import { clearOverlay, endHighlight, highlight, showBoxes } from './overlay/overlay';
import { revisit } from './revisit';
import { reportRouteChanges } from './routes';
import { beforeTrials, tryFix, undoAllFixes, undoFix } from './trial-fix';
import { startWatch, stopWatch } from './watch/watch';

const api: FrameApi = {
  scan,
  recall,
  cancel,
  indexInParent,
  placeFrames,
  reportRouteChanges,
  advise,
  holdsScope,
  scanScope,
  describe,
  describeFrame,
  expectFrames,
  announce,
  placeSenders,
  revisit,
  highlight,
  showBoxes,
  endHighlight,
  clearOverlay,
  rectangleOf,
  viewports,
  stageForInspector,
  tryFix,
  undoFix,
  undoAllFixes,
  beforeTrials,
  startWatch,
  stopWatch,
};

// A second injection must leave the first one's ids in place. `hasOwn`, because an element's id can take the name too.
const world = globalThis as World;
if (!Object.hasOwn(world, 'labelInName')) {
  world.labelInName = (call) => receive(api, call);
}
