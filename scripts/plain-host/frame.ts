import { DocumentState } from '../../src/engine/scan/in-frame/document-state';
import { createFrameApi } from '../../src/engine/scan/in-frame/frame-api';
import { createReceiver } from '../../src/engine/scan/in-frame/receiver';
import type { PageWorld } from './page-world';
import { PLAIN_PRIVILEGES } from './privileges';

const state = new DocumentState(PLAIN_PRIVILEGES);
(globalThis as PageWorld).receiver ??= createReceiver(state, createFrameApi(state));
