import type { FrameApi, World } from '../messages/frame';
import { receive } from './dispatch';
import { indexInParent, placeFrames } from './frame-elements';
import { cancelJobs as cancel } from './jobs';
import { reportRouteChanges } from './routes';
import { recall, scan } from './scan';
import { advise } from './tools/advise';
import { rectangleOf, stageForInspector, viewports } from './tools/anchor';
import { describe } from './tools/describe';
import { describeFrame } from './tools/frame-details';
import { announce, expectFrames, placeSenders } from './tools/frame-tokens';
import { clearOverlay, endHighlight, highlight, showBoxes } from './tools/overlay';
import { revisit } from './tools/revisit';
import { holdsScope, scanScope } from './tools/scope';
import { beforeTrials, tryFix, undoAllFixes, undoFix } from './tools/trial-fix';
import { startWatch, stopWatch } from './tools/watch';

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
