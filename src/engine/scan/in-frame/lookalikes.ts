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
import { attributeOf } from '../../page/dom/nodes';
import { placeholderOf, type Control } from '../../page/dom/roles';
import { visibleLabelsOf } from '../../page/label/label';
import { accessibleNameOf } from '../../page/name/native-name';
import { holds } from '../../rule/judge';
import type { Described, Inventory, Job, LookalikeQuery, Resemblance } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';

/** Each is tried against every name, so their number is bounded. */
const LOOSE_LABELS_TRIED = 200;
const BUTTONS_NOTED = 500;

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

/** The page may have changed since the scan, or only part of it was scanned. */
function raisesDoubt(element: Element, view: DocumentView): boolean {
  const examined = view.examine(element, true);
  return typeof examined === 'string' || examined.some(({ finding }) => isAtIssue(finding));
}

function* lookAround(
  state: DocumentState,
  resemblance: Resemblance,
  reportedIds: string[],
): Job<Described, Inventory['dormant']> {
  const view = new DocumentView(state);
  const locator = new Locator();
  const [reported, texts, keys] = [new Set(reportedIds), new Set(resemblance.texts), new Set(resemblance.keys)];
  const looseLabels = resemblance.looseLabels.slice(0, LOOSE_LABELS_TRIED);
  const dormant: Inventory['dormant'] = [];
  let room = BUTTONS_NOTED;

  function lookAt(element: Element, role: string): Described | undefined {
    const own = ownKeysOf(element, locator);
    const hasKey = Object.values(own).some((key) => keys.has(key));
    // A failure of the same look may yet show on another tab or step. Only a link's target would tell the two apart.
    const mayGetTwin = room > 0 && (role === 'button' || (role === 'link' && !own.target));
    if (!hasKey && !mayGetTwin && !resemblance.roles.includes(lastingRole(role))) return undefined;
    const control = shownControlOf(element, view.rendering, role);
    if (!control) {
      const name = withoutCounts(attributeOf(element, 'aria-label') ?? '');
      if (texts.has(name)) dormant.push({ name, path: locator.pathOf(element) });
      return undefined;
    }
    const finding = plainFindingOf(control, looseLabels, view);
    const { visibleLabel, accessibleName, pictureKey = '' } = finding;
    const resembles =
      hasKey || texts.has(pictureKey) || [visibleLabel, accessibleName].some((text) => texts.has(withoutCounts(text)));
    if (!(resembles || (mayGetTwin && visibleLabel && room--)) || raisesDoubt(element, view)) return undefined;
    return { finding, details: plainDetailsOf(element, view.rendering, locator) };
  }

  for (const element of (yield* discover(document.documentElement, ANY_CONTROL, view.tree)).elements) {
    const role = controlOrFieldRoleOf(element, view.tree);
    yield role && !reported.has(state.ids.idOf(element)) ? lookAt(element, role) : undefined;
  }
  return dormant;
}

export function* findLookalikes(
  state: DocumentState,
  { resemblance, reportedIds, missingIds }: LookalikeQuery,
): Job<Described, Inventory> {
  const dormant = resemblance ? yield* lookAround(state, resemblance, reportedIds) : [];
  return { presentIds: missingIds.filter((id) => state.ids.elementOf(id)), headings: allHeadings(), dormant };
}
