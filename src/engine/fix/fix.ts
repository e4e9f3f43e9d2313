import type { Markup } from '../model/details';
import type { Diff } from '../model/explanation';
import type { Finding } from '../model/finding';
import type { Edit, Fix } from '../model/fix';
import { judge } from '../rule/judge';
import { startsWithLabel } from '../rule/label-first';
import { ADVISORY_PROPOSALS } from './advisory-proposals';
import { proposals, set } from './proposals';

function startTag(
  { tag, attributes }: Pick<Markup, 'tag' | 'attributes'>,
  edited: Record<string, string | null>,
): string {
  const written = Object.entries(edited).flatMap(([name, value]) =>
    value === null ? [] : ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`,
  );
  return `<${tag}${attributes}${written.join('')}>`;
}

function startTags(markup: Markup, edits: Edit[], holderIsControl: boolean): Pick<Fix, 'before' | 'after'> {
  const reference = markup.isMisspelt ? 'aria-labeledby' : 'aria-labelledby';
  const before = { id: null, [reference]: markup.ariaLabelledby, 'aria-label': markup.ariaLabel };
  const after: Record<string, string | null> = { ...before };
  const holderTags = { before: '', after: '' };
  for (const { target, attribute, value } of edits) {
    if (target === 'control' || holderIsControl || !markup.holder) after[attribute] = value;
    else {
      holderTags.before = `${startTag(markup.holder, {})}\n`;
      holderTags.after = `${startTag(markup.holder, { [attribute]: value })}\n`;
    }
  }
  return {
    before: holderTags.before + startTag(markup, before),
    after: holderTags.after + startTag(markup, after),
  };
}

/** Whatever replaces or removes `aria-labelledby` takes its misspelling away too. */
function withSpellingMended(edits: Edit[], { isMisspelt }: Markup): Edit[] {
  const isReplaced = isMisspelt && edits.some(({ attribute }) => attribute === 'aria-labelledby');
  return isReplaced ? [set('aria-labeledby', null), ...edits] : edits;
}

const writesLabel = ({ attribute, value }: Edit): boolean => attribute === 'aria-label' && !!value;

/** A count, initials or a card's paragraph would go stale in an attribute. */
function hasSecondaryText({ reasonCode, suggestion }: Finding): boolean {
  const evidence = suggestion?.evidence;
  return reasonCode === 'POSSIBLE_SECONDARY_TEXT'
    ? evidence !== 'ownWords'
    : evidence === 'badge' || evidence === 'avatar';
}

/** The smallest change of markup after which the rule passes the control's label against its new name. */
export function proposeFix(finding: Finding, markup: Markup, diff: Diff): Fix | undefined {
  const propose = finding.kind ? ADVISORY_PROPOSALS[finding.kind] : proposals;
  for (const proposal of propose?.(finding, markup, diff) ?? []) {
    if (proposal.edits.some(writesLabel) && hasSecondaryText(finding)) continue;
    const fixed = { ...finding, accessibleName: proposal.name };
    if (proposal.name && judge(fixed).outcome === 'pass' && (!finding.kind || startsWithLabel(fixed))) {
      const holderIsControl = finding.labelSource !== 'label' && finding.labelSource !== 'nearby';
      const edits = withSpellingMended(proposal.edits, markup);
      return { ...proposal, edits, ...startTags(markup, edits, holderIsControl) };
    }
  }
  return undefined;
}
