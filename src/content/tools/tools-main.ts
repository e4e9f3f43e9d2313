import type { ToolApi } from '../../messages/frame';
import { offer } from '../dispatch';
import { advise } from './advise';
import { rectangleOf, stageForInspector, viewports } from './anchor';
import { describe } from './describe';
import { describeFrame } from './frame-details';
import { announce, expectFrames, placeSenders } from './frame-tokens';
import { clearOverlay, endHighlight, highlight, showBoxes } from './overlay';
import { revisit } from './revisit';
import { holdsScope, scanScope } from './scope';
import { beforeTrials, tryFix, undoAllFixes, undoFix } from './trial-fix';
import { startWatch, stopWatch } from './watch';

offer({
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
} satisfies ToolApi);
