import type { Job, PastControl, Revisited } from '../../messages/frame';
import { readOperable } from '../../page/control';
import { visibleLabelsOf } from '../../page/label';
import type { Layout } from '../../page/layout';
import { resolvePath } from '../../page/locator';
import { ariaNameOf } from '../../page/name';
import { nativeNameOf } from '../../page/other-names';
import { judgeControl } from './examine';
import { PageView } from '../page-view';

/** Nothing is concluded unless the same control is on screen: same place, same role, and its label or its name as before. */
function fateOf(past: PastControl, layout: Layout): Revisited | undefined {
  const element = resolvePath(past.path);
  const operable = element && readOperable(element, layout);
  if (operable?.role !== past.role) return undefined;
  const labels = visibleLabelsOf(operable, layout);
  if (labels.length === 0) return undefined;
  const name =
    ariaNameOf(operable.element, operable.tag, operable.references, layout) ??
    nativeNameOf(operable.element, past.role, layout);
  const { finding } = judgeControl({ ...operable, name, labels }, layout);
  const isSame = name.text === past.accessibleName || labels.some(({ shown }) => shown.text === past.visibleLabel);
  if (!isSame) return undefined;
  return { key: past.key, id: finding.id, fate: finding.outcome === 'pass' ? 'mended' : 'changed' };
}

export function* revisit(controls: PastControl[]): Job<Revisited> {
  const view = new PageView();
  for (const past of controls) yield fateOf(past, view.layout);
}
