import type { List, ListItem, PhrasingContent, RootContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Component } from '../audit/components';
import type { ReviewedFinding } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import type { Finding } from '../engine/model/finding';
import { shorten } from '../engine/model/text';
import {
  deciderPhrase,
  fixSentence,
  labelPhrase,
  reasonSentence,
  standingSentence,
  attributedStatus,
  containerPhrase,
  containersOf,
  widthsPhrase,
} from '../i18n/phrases';
import type { Translator } from '../i18n/translator';
import { CRITERION_URL } from './document';

const LONGEST_TITLE_LABEL = 60;

const text = (value: string): PhrasingContent => ({ type: 'text', value });
/** Page text always goes into code, where no tracker turns it into a link, mention, emoji or issue reference. */
const code = (value: string): PhrasingContent => ({ type: 'inlineCode', value });
const paragraph = (...children: PhrasingContent[]): RootContent & { type: 'paragraph' } => ({
  type: 'paragraph',
  children,
});
const heading = (value: string): RootContent => ({ type: 'heading', depth: 3, children: [text(value)] });
const html = (value: string): RootContent => ({ type: 'code', lang: 'html', value });
const item = (...children: PhrasingContent[]): ListItem => ({
  type: 'listItem',
  spread: false,
  children: [paragraph(...children)],
});
const list = (children: ListItem[]): List => ({ type: 'list', spread: false, children });

/** Puts what a sentence quotes into code. `sentenceWith` is given stand-ins, which are then replaced. */
function quoting(words: string[], sentenceWith: (standIns: string[]) => string): PhrasingContent[] {
  const sentence = sentenceWith(words.map((_, index) => `\0${index}\0`));
  return sentence.split('\0').map((part, index) => (index % 2 ? code(words[Number(part)] ?? '') : text(part)));
}

/** A note keeps its paragraphs and lines. */
function noteOf(note: string): RootContent[] {
  const linesOf = (block: string): PhrasingContent[] =>
    block
      .split('\n')
      .flatMap((line, index): PhrasingContent[] => [
        ...(index > 0 ? [{ type: 'break' } as const] : []),
        text(line.trim()),
      ]);
  return note
    .trim()
    .split(/\n\s*\n/)
    .map((block) => paragraph(...linesOf(block)));
}

function wordsOf(t: Translator, finding: Finding): PhrasingContent[] {
  return quoting([labelPhrase(t, finding), finding.accessibleName || t('noName')], ([label = '', name = '']) =>
    t('labelNamed', { label, name }),
  );
}

function placeOf(t: Translator, instance: ReviewedFinding, hasRetest: boolean, withWords: boolean): ListItem {
  const { finding, details, widths, otherStates } = instance;
  const parts: PhrasingContent[][] = [
    details ? [code(selectorOf(details))] : [],
    withWords ? wordsOf(t, finding) : [],
    ...otherStates.map((other) => [text(t('field', { name: t('alsoSeenAs'), value: '' })), ...wordsOf(t, other)]),
    ...containersOf(details).map((container) =>
      quoting([container.name], ([name = '']) => containerPhrase(t, { ...container, name: container.name && name })),
    ),
    widths.length > 0 ? [text(widthsPhrase(t, widths))] : [],
    hasRetest ? [text(attributedStatus(t, instance))] : [],
  ];
  return item(
    ...parts.filter((part) => part.length > 0).flatMap((part, index) => (index > 0 ? [text(' · '), ...part] : part)),
  );
}

function ticketOf(
  t: Translator,
  { first, instances, hasOtherWords, isNoteShared }: Component,
  hasRetest: boolean,
): RootContent[] {
  const { finding, details, outcome } = first;
  const { accessibleName } = finding;
  const visibleLabel = finding.labelSource === 'image' ? '' : finding.visibleLabel;
  const { cause, fix } = explain(finding, details);
  const field = (name: string, ...value: PhrasingContent[]): ListItem =>
    item({ type: 'strong', children: [text(name)] }, text(t('field', { name: '', value: '' })), ...value);
  const shortLabel = shorten(visibleLabel, LONGEST_TITLE_LABEL);
  const standing = standingSentence(t, first);
  // A note that is not on every place says which it is on.
  const notes = [...Map.groupBy(instances, ({ ruling }) => ruling?.note.trim() ?? '')].flatMap(([note, noted]) => {
    const selectors = noted
      .flatMap((one) => (one.details ? [code(selectorOf(one.details)), text(' ')] : []))
      .slice(0, -1);
    return note ? [...(isNoteShared || selectors.length === 0 ? [] : [paragraph(...selectors)]), ...noteOf(note)] : [];
  });
  const places = [...Map.groupBy(instances, ({ url }) => url)].map(([url, own]): ListItem => ({
    ...item(),
    children: [paragraph(code(url)), list(own.map((instance) => placeOf(t, instance, hasRetest, hasOtherWords)))],
  }));
  return [
    {
      type: 'heading',
      depth: 2,
      children: shortLabel
        ? quoting([shortLabel], ([label = '']) =>
            t(outcome === 'fail' ? 'ticketTitle' : 'ticketTitleReview', { label }),
          )
        : [text(t(outcome === 'fail' ? 'ticketTitlePicture' : 'ticketTitlePictureReview'))],
    },
    ...(standing ? [paragraph(text(standing))] : []),
    paragraph(
      ...quoting(cause?.words ?? [], (words) => reasonSentence(t, finding, cause && { ...cause, words }, outcome)),
    ),
    ...(hasOtherWords ? [paragraph(text(t('componentExplained')))] : []),
    list([
      field(t('criterion'), { type: 'link', url: CRITERION_URL, children: [text(t('criterionName'))] }),
      field(t('impact'), text(t('impactSentence'))),
      field(t('outcome'), text(t(`outcome_${outcome}`))),
      field(t('decidedBy'), text(deciderPhrase(t, first))),
      field(t('visibleLabel'), visibleLabel ? code(visibleLabel) : text(t('wordsInPicture'))),
      field(t('accessibleName'), accessibleName ? code(accessibleName) : text(t('noName'))),
      field(t('count'), text(String(instances.length))),
    ]),
    heading(t('places', { count: instances.length })),
    list(places),
    ...(details ? [heading(t('snippet')), html(details.snippet)] : []),
    ...(fix ? [heading(t('fix')), paragraph(text(fixSentence(t, fix))), html(fix.after)] : []),
    ...(notes.length > 0 ? [heading(t('note')), ...notes] : []),
  ];
}

/** One Markdown ticket for each component. Empty if there is none. */
export function toTickets(t: Translator, components: Component[], hasRetest = false): string {
  const children = components.flatMap((component, index): RootContent[] => [
    ...(index > 0 ? [{ type: 'thematicBreak' } as const] : []),
    ...ticketOf(t, component, hasRetest),
  ]);
  return toMarkdown({ type: 'root', children }, { bullet: '-' });
}
