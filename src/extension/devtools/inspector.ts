import { Problem } from '../messages/problem';
import type { Backend } from '../messages/requests';
import type { Inspector } from '../ui/state/store';
import { evaluate } from './evaluate';
import { selectedSubtree } from './selection';

export function createInspector(backend: Backend): Inspector {
  return {
    selectedSubtree,
    async reveal(id) {
      // A key of its own each time, so that a frame with the same URL cannot answer with an older element.
      const key = `labelInName_${crypto.randomUUID().replaceAll('-', '')}`;
      const frameURL = await backend.send('stageForInspector', { id, key });
      const expression = `((element) => !!element && delete globalThis.${key} && (inspect(element), true))(globalThis.${key})`;
      if (!(await evaluate(expression, { useContentScriptContext: true, ...(frameURL && { frameURL }) })))
        throw new Problem('CANNOT_REVEAL');
    },
  };
}
