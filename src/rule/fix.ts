import type { Edit, Fix, Markup } from '../model/details';
import type { Diff } from '../model/explanation';
import type { AdvisoryKind, Finding } from '../model/finding';
import { judge } from './judge';
import { startsWithLabel } from './label-first';
import { withoutSpans } from './readings';

type Proposal = Pick<Fix, 'kind' | 'edits' | 'name'>;
type Fixable = Pick<Finding, 'visibleLabel' | 'accessibleName' | 'lang' | 'layout' | 'nameMechanism' | 'kind'>;

/** Left over from a name, these alone are no context worth keeping. */
const ARTICLES = /^(the|an?|de[rnms]|die|das|eine?[rnms]?|l[ae]s?|une?|el|los|una|[をのにはが])$/i;
const EDGE_PUNCTUATION = /^[\s,.:;|/–—、。-]+|[\s,:;|/–—、-]+$/g;
/** What ends a prompt but is no part of a name: "Email: *", "Search…". */
const PROMPT_MARKS = /(?:[\s:：*…]|\.{3})+$/;
const JAPANESE_OR_CHINESE = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]$/u;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
const set = (attribute: Edit['attribute'], value: string | null, target: Edit['target'] = 'control'): Edit => ({
  target,
  attribute,
  value,
});

/** What the name says beyond the label's words. */
function contextOf({ accessibleName }: Diff): string {
  const rest = accessibleName.filter(({ state }) => state !== 'matched' && state !== 'moved');
  const context = tidy(rest.map(({ text }) => text).join('')).replace(EDGE_PUNCTUATION, '');
  return /[\p{L}\p{N}]/u.test(context) && !ARTICLES.test(context) ? context : '';
}

function labelFirst(label: string, context: string): string {
  if (!context) return label;
  if (JAPANESE_OR_CHINESE.test(label)) return `${label}：${context}`;
  return `${label}${/[.:!?…]$/.test(label) ? '' : ':'} ${context}`;
}

/** From the smallest change to the largest. */
function* proposals(finding: Fixable, markup: Markup, diff: Diff): Generator<Proposal> {
  const { ariaLabel, ariaLabelledby, nativeName, holder } = markup;
  const context = contextOf(diff);
  const dropLabel = ariaLabel === null ? [] : [set('aria-label', null)];
  const dropReference = ariaLabelledby === null ? [] : [set('aria-labelledby', null)];
  const isByReference = finding.nameMechanism === 'aria-labelledby';

  // A name that comes from ElementInternals has no attribute to remove.
  if (!context && (isByReference ? dropReference : dropLabel).length > 0) {
    yield { kind: 'removeName', edits: [...dropLabel, ...(isByReference ? dropReference : [])], name: nativeName };
  }
  const ids = ariaLabelledby?.split(/\s+/).filter(Boolean) ?? [];
  if (isByReference && holder && ids.length > 0 && !ids.includes(holder.id)) {
    const giveId = holder.hasId ? [] : [set('id', holder.id, 'holder')];
    const edits = [...giveId, set('aria-labelledby', [holder.id, ...ids].join(' ')), ...dropLabel];
    yield { kind: 'referToLabel', edits, name: tidy(`${holder.name} ${finding.accessibleName}`) };
  }
  for (const label of [tidy(withoutSpans(finding, finding.layout?.icons ?? []).visibleLabel), finding.visibleLabel]) {
    const name = labelFirst(label, context);
    if (isByReference) yield { kind: 'replaceReference', edits: [...dropReference, set('aria-label', name)], name };
    else yield { kind: 'labelFirst', edits: [set('aria-label', name)], name };
  }
}

/** For a field whose label is its placeholder or the text beside it. */
function* standInProposals(finding: Fixable, markup: Markup, diff: Diff): Generator<Proposal> {
  const { nameMechanism, visibleLabel } = finding;
  const { holder } = markup;
  // The words of a hidden <label> are to be changed, not overridden.
  if (nameMechanism === 'label') return;
  // A placeholder or a title that served as the name stays on as a hint.
  const context = nameMechanism.startsWith('aria-') ? contextOf(diff) : '';
  if (!context && holder?.name === visibleLabel) {
    const giveId = holder.hasId ? [] : [set('id', holder.id, 'holder')];
    const dropLabel = markup.ariaLabel === null ? [] : [set('aria-label', null)];
    yield {
      kind: 'referToLabel',
      edits: [...giveId, set('aria-labelledby', holder.id), ...dropLabel],
      name: holder.name,
    };
  }
  const name = labelFirst(visibleLabel.replace(PROMPT_MARKS, ''), context);
  if (nameMechanism === 'aria-labelledby')
    yield { kind: 'replaceReference', edits: [set('aria-labelledby', null), set('aria-label', name)], name };
  else yield { kind: 'labelFirst', edits: [set('aria-label', name)], name };
}

/** Moving the label out of a sentence ("Go to checkout now") would garble it, so only a separate prefix is moved. */
function* reorderings(finding: Fixable, markup: Markup, diff: Diff): Generator<Proposal> {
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
const ADVISORY_PROPOSALS: Record<AdvisoryKind, typeof proposals | undefined> = {
  HIDDEN_TEXT_CHANGES_NAME: undefined,
  IMAGE_TEXT_MAY_DIFFER: undefined,
  PLACEHOLDER_NOT_IN_NAME: standInProposals,
  NEARBY_TEXT_NOT_IN_NAME: standInProposals,
  LABEL_NOT_FIRST: reorderings,
};

function startTag(tag: string, attributes: Record<string, string | null>): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === null ? [] : ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`,
  );
  return `<${tag}${written.join('')}>`;
}

function startTags(markup: Markup, edits: Edit[], holderIsControl: boolean): Pick<Fix, 'before' | 'after'> {
  const before = { id: null, 'aria-labelledby': markup.ariaLabelledby, 'aria-label': markup.ariaLabel };
  const after: Record<string, string | null> = { ...before };
  const holderTags = { before: '', after: '' };
  for (const { target, attribute, value } of edits) {
    if (target === 'control' || holderIsControl || !markup.holder) after[attribute] = value;
    else {
      holderTags.before = `${startTag(markup.holder.tag, {})}\n`;
      holderTags.after = `${startTag(markup.holder.tag, { [attribute]: value })}\n`;
    }
  }
  return {
    before: holderTags.before + startTag(markup.tag, before),
    after: holderTags.after + startTag(markup.tag, after),
  };
}

/** The smallest change of markup after which the rule passes the control's label against its new name. */
export function proposeFix(
  finding: Fixable & Pick<Finding, 'labelSource'>,
  markup: Markup,
  diff: Diff,
): Fix | undefined {
  const propose = finding.kind ? ADVISORY_PROPOSALS[finding.kind] : proposals;
  for (const proposal of propose?.(finding, markup, diff) ?? []) {
    const fixed = { ...finding, accessibleName: proposal.name };
    if (proposal.name && judge(fixed).outcome === 'pass' && (!finding.kind || startsWithLabel(fixed))) {
      const holderIsControl = finding.labelSource === 'self' || finding.labelSource === 'value';
      return { ...proposal, ...startTags(markup, proposal.edits, holderIsControl) };
    }
  }
  return undefined;
}
