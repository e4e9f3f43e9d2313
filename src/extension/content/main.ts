import { createFrameApi } from '../../engine/scan/in-frame/frame-api';
import { createReceiver } from '../../engine/scan/in-frame/receiver';
import type { ContentApi, World } from '../messages/content';
import { state } from './document';
import { embeddingsByFrameId } from './frame-ids';
import { stageForInspector } from './inspector';
import { isCovered, rectangleOf, viewports } from './measure';
import { clearOverlay, endHighlight, highlight, showBoxes } from './overlay/overlay';
import { reportRouteChanges } from './routes';
import { tryFix, undoAllFixes, undoFix } from './trial-fix';
import { coverAgain, uncover } from './uncover';
import { startWatch, stopWatch } from './watch/watch';

function createContentApi(): ContentApi {
  reportRouteChanges();
  return {
    ...createFrameApi(state),
    embeddingsByFrameId,
    stageForInspector,
    highlight,
    showBoxes,
    endHighlight,
    clearOverlay,
    rectangleOf,
    isCovered,
    uncover,
    coverAgain,
    viewports,
    tryFix,
    undoFix,
    undoAllFixes,
    startWatch,
    stopWatch,
  };
}

// A second injection must leave the first one's ids in place. `hasOwn`, because an element's id can take the name too.
if (!Object.hasOwn(globalThis, 'labelInName'))
  (globalThis as World).labelInName = createReceiver(state, createContentApi());
