import { isAtIssue } from '../../engine/model/finding';
import { controlOrFieldRoleOf } from '../../engine/page/advisories/fields';
import { pictureKeyOf } from '../../engine/page/advisories/picture-labels';
import { languageOf } from '../../engine/page/controls/finding';
import { shownControlOf } from '../../engine/page/controls/shown-control';
import { resolvePath } from '../../engine/page/describe/locator';
import type { Control } from '../../engine/page/dom/roles';
import { ownWordsOf, visibleLabelsOf } from '../../engine/page/label/label';
import { accessibleNameOf } from '../../engine/page/name/native-name';
import { holds } from '../../engine/rule/judge';
import { DocumentView } from '../../engine/scan/in-frame/document-view';
import type { Job } from '../../engine/scan/protocol';
import type { PastControl, Revisited } from '../messages/content';
import { state } from './document';

type Fate = Omit<Revisited, 'key'>;

/** For an advisory whose label is none that the rule reads. */
function fateOfAdvisory(past: PastControl, control: Control, view: DocumentView): Fate | undefined {
  const { element } = control;
  const { rendering } = view;
  const { visibleLabel, accessibleName, pictureKey } = past;
  if (pictureKey && pictureKey !== pictureKeyOf(control, rendering)) return undefined;
  const examined = view.examine(element, true);
  if (typeof examined === 'string') return undefined;
  const now = examined.find(({ finding }) => isAtIssue(finding))?.finding;
  if (now) return pictureKey || now.visibleLabel === visibleLabel ? { id: now.id, fate: 'changed' } : undefined;
  const id = state.ids.idOf(element);
  const name = accessibleNameOf(control, rendering).text;
  if (name === accessibleName) return { id, fate: 'cleared' };
  // A picture's words cannot be read. The same picture under a new name that raises no doubt is as mended as it gets.
  const isMended = pictureKey || holds({ visibleLabel, accessibleName: name, lang: languageOf(element, rendering) });
  return isMended ? { id, fate: 'mended' } : undefined;
}

/** Nothing is concluded unless the same control is on screen: same place, same role, and its label or its name as before. */
function fateOf(past: PastControl, view: DocumentView): Fate | undefined {
  const { rendering, tree } = view;
  const element = resolvePath(past.path, tree);
  const role = element && controlOrFieldRoleOf(element, tree);
  const control = element && role === past.role && shownControlOf(element, rendering, role);
  if (!control) return undefined;
  if (['placeholder', 'nearby', 'image'].includes(past.labelSource)) return fateOfAdvisory(past, control, view);
  const labels = visibleLabelsOf(control, rendering);
  if (labels.length === 0) return undefined;
  const name = accessibleNameOf(control, rendering);
  const ownWords = ownWordsOf(control, rendering);
  const isSame =
    name.text === past.accessibleName || [...labels, ownWords].some((label) => label?.shown.text === past.visibleLabel);
  if (!isSame) return undefined;
  const { id, outcome } = view.findingOf({ control, name, labels, ownWords });
  return { id, fate: outcome === 'pass' ? 'mended' : 'changed' };
}

export function* revisit(controls: PastControl[]): Job<Revisited> {
  const view = new DocumentView(state);
  for (const past of controls) {
    const fate = fateOf(past, view);
    yield fate && { key: past.key, ...fate };
  }
}
