import { shownControlOf } from '../../src/engine/page/controls/shown-control';
import { discover } from '../../src/engine/page/dom/discover';
import { nativeNameOf } from '../../src/engine/page/name/native-name';
import { DocumentState } from '../../src/engine/scan/in-frame/document-state';
import { DocumentView } from '../../src/engine/scan/in-frame/document-view';
import { PLAIN_PRIVILEGES } from '../plain-host/privileges';

// Runs in the page. The extension gives a native name only with a finding, and withholds one that may hold what was typed.

const KEY = 'aria-keyshortcuts';

/** The name that each sample's control would have without ARIA, by the sample's key. */
function nativeNames(): Record<string, string> {
  const { tree, rendering } = new DocumentView(new DocumentState(PLAIN_PRIVILEGES));
  const search = discover(document.documentElement, `[${KEY}]`, tree);
  let step = search.next();
  while (!step.done) step = search.next();
  return Object.fromEntries(
    step.value.elements.flatMap((element) => {
      const control = shownControlOf(element, rendering);
      return control ? [[element.getAttribute(KEY), nativeNameOf(control, rendering).text]] : [];
    }),
  );
}

Object.assign(globalThis, { nativeNames });
