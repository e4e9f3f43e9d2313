import { judgeControl } from '../../engine/page/controls/finding';
import { readOperable } from '../../engine/page/controls/operable';
import { resolvePath } from '../../engine/page/describe/locator';
import { visibleLabelsOf } from '../../engine/page/label/label';
import { ariaNameOf } from '../../engine/page/name/name';
import { nativeNameOf } from '../../engine/page/name/native-name';
import type { Rendering } from '../../engine/page/visibility/rendering';
import { PageView } from '../../engine/scan/in-frame/document-view';
import type { Job, PastControl, Revisited } from '../../engine/scan/protocol';

/** Nothing is concluded unless the same control is on screen: same place, same role, and its label or its name as before. */
function fateOf(past: PastControl, rendering: Rendering): Revisited | undefined {
  const element = resolvePath(past.path);
  const operable = element && readOperable(element, rendering);
  if (operable?.role !== past.role) return undefined;
  const labels = visibleLabelsOf(operable, rendering);
  if (labels.length === 0) return undefined;
  const name =
    ariaNameOf(operable.element, operable.tag, operable.references, rendering) ??
    nativeNameOf(operable.element, past.role, rendering);
  const { finding } = judgeControl({ ...operable, name, labels }, rendering);
  const isSame = name.text === past.accessibleName || labels.some(({ shown }) => shown.text === past.visibleLabel);
  if (!isSame) return undefined;
  return { key: past.key, id: finding.id, fate: finding.outcome === 'pass' ? 'mended' : 'changed' };
}

export function* revisit(controls: PastControl[]): Job<Revisited> {
  const view = new PageView();
  for (const past of controls) yield fateOf(past, view.rendering);
}
