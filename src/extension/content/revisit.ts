import { operableControlOf } from '../../engine/page/controls/operable';
import { resolvePath } from '../../engine/page/describe/locator';
import { visibleLabelsOf } from '../../engine/page/label/label';
import { ariaNameOf } from '../../engine/page/name/name';
import { nativeNameOf } from '../../engine/page/name/native-name';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import type { Job } from '../../engine/scan/protocol';
import type { PastControl, Revisited } from '../messages/content';
import { state } from './document';

/** Nothing is concluded unless the same control is on screen: same place, same role, and its label or its name as before. */
function fateOf(past: PastControl, view: DocumentView): Revisited | undefined {
  const { rendering, tree } = view;
  const element = resolvePath(past.path, tree);
  const control = element && operableControlOf(element, rendering);
  if (control?.role !== past.role) return undefined;
  const labels = visibleLabelsOf(control, rendering);
  if (labels.length === 0) return undefined;
  const name = ariaNameOf(control, rendering) ?? nativeNameOf(control, rendering);
  const isSame = name.text === past.accessibleName || labels.some(({ shown }) => shown.text === past.visibleLabel);
  if (!isSame) return undefined;
  const { id, outcome } = view.findingOf({ control, name, labels });
  return { key: past.key, id, fate: outcome === 'pass' ? 'mended' : 'changed' };
}

export function* revisit(controls: PastControl[]): Job<Revisited> {
  const view = new DocumentView(state);
  for (const past of controls) yield fateOf(past, view);
}
