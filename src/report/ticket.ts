import type { ListItem, PhrasingContent, RootContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Component } from '../audit/review';
import { explain } from '../engine/fix/explain';
import { selectorOf } from '../engine/model/details';
import { shorten } from '../engine/model/text';
import { deciderPhrase, fixSentence, reasonSentence } from '../i18n/phrases';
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
const list = (children: ListItem[]): RootContent => ({ type: 'list', spread: false, children });

/** Puts what a sentence quotes into code. `sentenceWith` is given stand-ins, which are then replaced. */
function quoting(words: string[], sentenceWith: (standIns: string[]) => string): PhrasingContent[] {
  const sentence = sentenceWith(words.map((_, index) => `\0${index}\0`));
  return sentence.split('\0').map((part, index) => (index % 2 ? code(words[Number(part)] ?? '') : text(part)));
}

function ticketOf(t: Translator, { first, instances, urls }: Component): RootContent[] {
  const { finding, details, ruling, outcome } = first;
  const { accessibleName } = finding;
  const visibleLabel = finding.labelSource === 'image' ? '' : finding.visibleLabel;
  const { cause, fix } = explain(finding, details);
  const field = (name: string, ...value: PhrasingContent[]): ListItem =>
    item({ type: 'strong', children: [text(name)] }, text(t('field', { name: '', value: '' })), ...value);
  const shortLabel = shorten(visibleLabel, LONGEST_TITLE_LABEL);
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
    paragraph(
      ...quoting(cause?.words ?? [], (words) => reasonSentence(t, finding, cause && { ...cause, words }, outcome)),
    ),
    list([
      field(t('criterion'), { type: 'link', url: CRITERION_URL, children: [text(t('criterionName'))] }),
      field(t('impact'), text(t('impactSentence'))),
      field(t('outcome'), text(t(`outcome_${outcome}`))),
      field(t('decidedBy'), text(deciderPhrase(t, finding, ruling))),
      field(t('visibleLabel'), visibleLabel ? code(visibleLabel) : text(t('wordsInPicture'))),
      field(t('accessibleName'), accessibleName ? code(accessibleName) : text(t('noName'))),
      ...(details ? [field(t('selector'), code(selectorOf(details)))] : []),
      field(t('count'), text(String(instances.length))),
    ]),
    heading(t('pages')),
    list(urls.map((url) => item(code(url)))),
    ...(details ? [heading(t('snippet')), html(details.snippet)] : []),
    ...(fix ? [heading(t('fix')), paragraph(text(fixSentence(t, fix))), html(fix.after)] : []),
    ...(ruling?.note ? [heading(t('note')), paragraph(text(ruling.note))] : []),
  ];
}

/** One Markdown ticket for each component. */
export function toTickets(t: Translator, components: Component[]): string {
  const children = components.flatMap((component, index): RootContent[] => [
    ...(index > 0 ? [{ type: 'thematicBreak' } as const] : []),
    ...ticketOf(t, component),
  ]);
  return toMarkdown({ type: 'root', children }, { bullet: '-' });
}
