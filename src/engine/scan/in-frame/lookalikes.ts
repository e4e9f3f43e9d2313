import { withoutCounts } from '../../model/clues';
import { isAtIssue, type Finding } from '../../model/finding';
import { lastingRole } from '../../model/identity';
import { ANY_CONTROL } from '../../page/advisories/advise';
import { controlOrFieldRoleOf } from '../../page/advisories/fields';
import { pictureKeyOf } from '../../page/advisories/picture-labels';
import { languageOf } from '../../page/controls/finding';
import { shownControlOf } from '../../page/controls/shown-control';
import { ownKeysOf } from '../../page/describe/clues';
import { plainDetailsOf } from '../../page/describe/details';
import { allHeadings } from '../../page/describe/headings';
import { Locator } from '../../page/describe/locator';
import { discover } from '../../page/dom/discover';
import { placeholderOf, type Control } from '../../page/dom/roles';
import { visibleLabelsOf } from '../../page/label/label';
import { accessibleNameOf } from '../../page/name/native-name';
import { holds } from '../../rule/judge';
import type { Described, Inventory, Job, LookalikeQuery } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';

/** Each is tried against every name, so their number is bounded. */
const LOOSE_LABELS_TRIED = 200;

/** A control that raises no doubt, in the shape of a pass. */
function plainFindingOf(control: Control, looseLabels: string[], { rendering, state }: DocumentView): Finding {
  const { element, role } = control;
  const { text: accessibleName, mechanism } = accessibleNameOf(control, rendering);
  const lang = languageOf(element, rendering);
  const [label] = visibleLabelsOf(control, rendering);
  const isHeld = (visibleLabel: string): boolean => !!visibleLabel && holds({ visibleLabel, accessibleName, lang });
  const visibleLabel = label?.shown.text ?? [placeholderOf(element), ...looseLabels].find(isHeld) ?? '';
  const pictureKey = label ? undefined : pictureKeyOf(control, rendering);
  return {
    id: state.ids.idOf(element),
    role,
    outcome: 'pass',
    visibleLabel: visibleLabel.toWellFormed(),
    accessibleName: accessibleName.toWellFormed(),
    lang,
    labelSource: label?.source ?? (pictureKey ? 'image' : 'nearby'),
    nameMechanism: mechanism,
    pictureKey,
  };
}

export function* findLookalikes(state: DocumentState, query: LookalikeQuery): Job<Described, Inventory> {
  const view = new DocumentView(state);
  const locator = new Locator();
  const [reported, texts, keys] = [new Set(query.reportedIds), new Set(query.texts), new Set(query.keys)];
  const looseLabels = query.looseLabels.slice(0, LOOSE_LABELS_TRIED);
  const resembles = (element: Element, { visibleLabel, accessibleName, pictureKey = '' }: Finding): boolean =>
    [visibleLabel, accessibleName].some((text) => texts.has(withoutCounts(text))) ||
    texts.has(pictureKey) ||
    Object.values(ownKeysOf(element, locator)).some((key) => keys.has(key));
  // The page may have changed since the scan, or only part of it was scanned.
  const raisesDoubt = (element: Element): boolean => {
    const examined = view.examine(element, true);
    return typeof examined === 'string' || examined.some(({ finding }) => isAtIssue(finding));
  };

  const { elements = [] } =
    query.roles.length > 0 ? yield* discover(document.documentElement, ANY_CONTROL, view.tree) : {};
  for (const element of elements) {
    const role = controlOrFieldRoleOf(element, view.tree);
    const isWanted = role && query.roles.includes(lastingRole(role)) && !reported.has(state.ids.idOf(element));
    const control = isWanted && shownControlOf(element, view.rendering, role);
    const finding = control && plainFindingOf(control, looseLabels, view);
    if (finding && resembles(element, finding) && !raisesDoubt(element))
      yield { finding, details: plainDetailsOf(element, view.rendering, locator) };
    else yield;
  }
  return { presentIds: query.missingIds.filter((id) => state.ids.elementOf(id)), headings: allHeadings() };
}
