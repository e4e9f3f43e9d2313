import type { LabelHolder, Markup } from '../model/details';
import type { Diff } from '../model/explanation';
import type { Finding } from '../model/finding';
import type { Edit, Fix } from '../model/fix';
import { withoutSpans } from '../rule/text/texts';
import { contextOf, labelFirst, tidy } from './name-wording';

export type Proposal = Pick<Fix, 'kind' | 'edits' | 'name'>;

export const set = (attribute: Edit['attribute'], value: string | null, target: Edit['target'] = 'control'): Edit => ({
  target,
  attribute,
  value,
});

export const giveId = ({ id, hasId }: LabelHolder): Edit[] => (hasId ? [] : [set('id', id, 'holder')]);

export const dropAriaLabel = ({ ariaLabel }: Markup): Edit[] => (ariaLabel === null ? [] : [set('aria-label', null)]);

/** From the smallest change to the largest. */
export function* proposals(finding: Finding, markup: Markup, diff: Diff): Generator<Proposal> {
  const { ariaLabelledby, nativeName, holder } = markup;
  const context = contextOf(diff);
  const dropLabel = dropAriaLabel(markup);
  // An empty attribute overrides the references of ElementInternals.
  const dropReference = [set('aria-labelledby', ariaLabelledby === null ? '' : null)];
  const isByReference = finding.nameMechanism === 'aria-labelledby';

  // A name that comes from ElementInternals has no attribute to remove.
  if (!context && (isByReference ? ariaLabelledby : markup.ariaLabel) !== null) {
    yield { kind: 'removeName', edits: [...dropLabel, ...(isByReference ? dropReference : [])], name: nativeName };
  }
  const ids = ariaLabelledby?.split(/\s+/).filter(Boolean) ?? [];
  const labels = [tidy(withoutSpans(finding, finding.layout?.icons ?? []).visibleLabel), finding.visibleLabel];
  if (isByReference && holder && ids.length > 0 && !ids.includes(holder.id)) {
    const refer = [...giveId(holder), set('aria-labelledby', [holder.id, ...ids].join(' '))];
    const isShownByTarget = finding.labelSource === 'aria-labelledby';
    if (!isShownByTarget)
      yield {
        kind: 'referToLabel',
        edits: [...refer, ...dropLabel],
        name: tidy(`${holder.name} ${finding.accessibleName}`),
      };
    // The reference stays, since it ties the field to its label. The control's own `aria-label` is put in front of it.
    for (const label of isShownByTarget ? labels : []) {
      yield {
        kind: 'referToSelf',
        edits: [...refer, set('aria-label', label)],
        name: `${label} ${finding.accessibleName}`,
      };
    }
  }
  for (const label of labels) {
    const name = labelFirst(label, context);
    if (isByReference) yield { kind: 'replaceReference', edits: [...dropReference, set('aria-label', name)], name };
    else yield { kind: 'labelFirst', edits: [set('aria-label', name)], name };
  }
}
