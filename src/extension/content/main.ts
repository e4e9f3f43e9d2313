import { createFrameApi } from '../../engine/scan/in-frame/frame-api';
import { createReceiver } from '../../engine/scan/in-frame/receiver';
import type { ContentApi, World } from '../messages/content';
import { state } from './document';
import { embeddingsByFrameId } from './frame-ids';
import { stageForInspector } from './inspector';
import { recall, remembered } from './last-scan';
import { isCovered, rectangleOf, viewports } from './measure';
import { clearOverlay, endHighlight, highlight, showBoxes } from './overlay/overlay';
import { revisit } from './revisit';
import { reportRouteChanges } from './routes';
import { beforeTrials, tryFix, undoAllFixes, undoFix } from './trial-fix';
import { startWatch, stopWatch } from './watch/watch';

function createContentApi(): ContentApi {
  const engine = createFrameApi(state);
  return {
    ...engine,
    scan: (withAdvisories) => remembered(engine.scan(withAdvisories)),
    recall,
    embeddingsByFrameId,
    reportRouteChanges,
    revisit,
    stageForInspector,
    highlight,
    showBoxes,
    endHighlight,
    clearOverlay,
    rectangleOf,
    isCovered,
    viewports,
    tryFix,
    undoFix,
    undoAllFixes,
    beforeTrials,
    startWatch,
    stopWatch,
  };
}

// A second injection must leave the first one's ids in place. `hasOwn`, because an element's id can take the name too.
if (!Object.hasOwn(globalThis, 'labelInName'))
  (globalThis as World).labelInName = createReceiver(state, createContentApi());
