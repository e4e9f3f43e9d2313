import { attributeOf, matches, rectOf } from '../dom/nodes';
import { isListBox, placeholderOf, type Control } from '../dom/roles';
import { builtInLabel, type Label } from '../label/label';
import { pixelsOf } from '../visibility/geometry/region';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible, isTransparent } from '../visibility/text-visibility';

// A prompt is the text that a field shows in place of an answer: a placeholder, or a drop-down's first option.

/** Text that shows the form of an answer is not what people call the field. */
const EXAMPLES = [
  /^\S+@\S+$|^\w+:\/\/|^www\./,
  /^(e\.? ?g\b|for example|example:|z\. ?b\b|p\. ?ej\b|ej[.:]|ex ?[.:]|par ex|例[\s:：)）え如])/i,
  // A mask in any alphabet ("DD", "DD/MM/YYYY", "ДД.ММ.ГГГГ", "(xxx) xxx-xxxx"), or no letters at all.
  /^\P{L}*(?:(\p{L})\1+(?:\P{L}+|$))*$/iu,
];
const CHOOSE =
  'select|choose|pick|wählen|auswählen|seleccion[ae]r?|selecione|elige|elija|sélectionne[rz]|choisi(?:r|ssez)|seleziona|kies|выберите|اختر|選択|選んで|选择|選擇|선택';
const ASKS_TO_CHOOSE = new RegExp(`(?<![a-z])(?:${CHOOSE})(?![a-z])|^[-–—]`, 'i');
/** "Please select…" says nothing of the field, so nobody would call it that. */
const EMPTY_WORDS = new RegExp(
  `(?<![a-z])(?:${CHOOSE}|please|one|an?|option|item|value|none|bitte|sie|por favor|una|opción|veuillez|une|してください|ください|请|請|하세요)(?![a-z])`,
  'gi',
);
const LONGEST_PROMPT = 200;
/** In sizes of the font. A field that is narrower shows no word. */
const LEAST_ROOM = 2;

function promptOptionOf(select: HTMLSelectElement): string {
  const first = select.options.item(0);
  if (!first || isListBox(select)) return '';
  const text = first.label.slice(0, LONGEST_PROMPT);
  // An option without a value may also be the default choice. Only while it shows can it be taken for a label.
  const isPrompt = ASKS_TO_CHOOSE.test(text) || (first.selected && matches(first, '[value=""],[disabled],[hidden]'));
  return isPrompt && /\p{L}/u.test(text.replace(EMPTY_WORDS, '')) ? first.label : '';
}

function showsPlaceholder(element: Element, rendering: Rendering): boolean {
  const { color, opacity, visibility, fontSize } = getComputedStyle(element, '::placeholder');
  const hasColor = !isTransparent(color) && color !== rendering.boxOf(element).style.backgroundColor;
  return hasColor && opacity !== '0' && visibility !== 'hidden' && fontSize !== '0px';
}

function hasRoom(element: Element, rendering: Rendering): boolean {
  const { paddingLeft, paddingRight, fontSize } = rendering.boxOf(element).style;
  const room = rectOf(element).width - pixelsOf(paddingLeft) - pixelsOf(paddingRight);
  return room >= pixelsOf(fontSize) * LEAST_ROOM && isBoxVisible(element, rendering);
}

function promptTextOf(element: Element, rendering: Rendering): string {
  if (element instanceof HTMLSelectElement) return promptOptionOf(element);
  if (!matches(element, 'input,textarea')) return attributeOf(element, 'aria-placeholder') ?? '';
  const text = placeholderOf(element);
  return text && showsPlaceholder(element, rendering) ? text : '';
}

/** A field's prompt, unless it is an example or cannot be seen. */
export function promptOf({ element }: Control, rendering: Rendering): Label | undefined {
  const text = promptTextOf(element, rendering).trim();
  const isExample = EXAMPLES.some((example) => example.test(text.slice(0, LONGEST_PROMPT)));
  return !isExample && hasRoom(element, rendering) ? builtInLabel('placeholder', element, text) : undefined;
}
