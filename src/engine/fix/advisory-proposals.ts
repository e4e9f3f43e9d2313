import type { Markup } from '../model/details';
import type { Diff } from '../model/explanation';
import type { AdvisoryKind, Finding } from '../model/finding';
import { contextOf, labelFirst, tidy } from './name-wording';
import { dropAriaLabel, giveId, proposals, set, type Proposal } from './proposals';

/** What ends a prompt but is no part of a name: "Email: *", "Search…". */
const PROMPT_MARKS = /(?:[\s:：*…]|\.{3})+$/;

/** For a field whose label is its placeholder or the text beside it. */
function* standInProposals(finding: Finding, markup: Markup, diff: Diff): Generator<Proposal> {
  const { nameMechanism, visibleLabel } = finding;
  const { holder } = markup;
  // The words of a hidden <label> are to be changed, not overridden. An editor in a frame is named in that frame.
  if (nameMechanism === 'label' || markup.tag === 'iframe') return;
  if (nameMechanism === 'aria-labelledby' && holder && markup.ariaLabelledby) {
    // What it refers to may be the chosen value, which must not be copied into an attribute.
    const edits = [...giveId(holder), set('aria-labelledby', `${holder.id} ${markup.ariaLabelledby}`)];
    return yield { kind: 'referToLabel', edits, name: tidy(`${holder.name} ${finding.accessibleName}`) };
  }
  if (nameMechanism === 'aria-labelledby' && finding.role === 'combobox') return;
  // A placeholder or a title that served as the name stays on as a hint.
  const context = nameMechanism.startsWith('aria-') ? contextOf(diff) : '';
  if (!context && holder?.name === visibleLabel) {
    yield {
      kind: 'referToLabel',
      edits: [...giveId(holder), set('aria-labelledby', holder.id), ...dropAriaLabel(markup)],
      name: holder.name,
    };
  }
  const name = labelFirst(visibleLabel.replace(PROMPT_MARKS, ''), context);
  if (nameMechanism === 'aria-labelledby')
    yield { kind: 'replaceReference', edits: [set('aria-labelledby', null), set('aria-label', name)], name };
  else yield { kind: 'labelFirst', edits: [set('aria-label', name)], name };
}

/** Moving the label out of a sentence ("Go to checkout now") would garble it, so only a separate prefix is moved. */
function* reorderings(finding: Finding, markup: Markup, diff: Diff): Generator<Proposal> {
  const pieces = diff.accessibleName;
  const isSetOff = pieces.at(-1)?.state === 'matched' && /[,.:;|–—、。：-]\s*$/.test(pieces.at(-2)?.text ?? '');
  const { holder, ariaLabelledby } = markup;
  if (finding.nameMechanism === 'aria-label') {
    if (isSetOff || !contextOf(diff)) yield* proposals(finding, markup, diff);
    return;
  }
  const ids = ariaLabelledby?.trim().split(/\s+/) ?? [];
  if (holder && ids.at(-1) === holder.id && finding.accessibleName.endsWith(holder.name)) {
    const name = tidy(`${holder.name} ${finding.accessibleName.slice(0, -holder.name.length)}`);
    yield { kind: 'referToLabel', edits: [set('aria-labelledby', [holder.id, ...ids.slice(0, -1)].join(' '))], name };
  }
}

/** Hidden words have to be moved, which no attribute does, and only a person can read an image. */
export const ADVISORY_PROPOSALS: Record<AdvisoryKind, typeof proposals | undefined> = {
  HIDDEN_TEXT_CHANGES_NAME: undefined,
  IMAGE_TEXT_MAY_DIFFER: undefined,
  PLACEHOLDER_NOT_IN_NAME: standInProposals,
  NEARBY_TEXT_NOT_IN_NAME: standInProposals,
  DISABLED_CONTROL_DIFFERS: proposals,
  LABEL_NOT_FIRST: reorderings,
};
