import { DocumentState } from '../../engine/scan/in-frame/document-state';
import { internalsOf, seesAllInternals } from './internals/read';
import { shadowRootOf } from './shadow-roots';

/** What the engine keeps of this frame's document. Every part of the content script works on it. */
export const state = new DocumentState({ shadowRootOf, internalsOf, seesAllInternals });
