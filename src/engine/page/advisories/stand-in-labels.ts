import { attributeOf, isElement, matches, rectOf, tagOf } from '../dom/nodes';
import type { Control } from '../dom/roles';
import { builtInLabel, type Label } from '../label/label';
import type { Rendering } from '../visibility/rendering';
import { isBoxVisible } from '../visibility/text-visibility';

/** Text that shows the form of an answer is not what people call the field. */
const EXAMPLES = [
  /^\S+@\S+$|^\w+:\/\/|^www\./,
  /^(e\.? ?g\b|for example|example:|z\. ?b\b|p\. ?ej\b|ej[.:]|ex ?[.:]|par ex|例[\s:：)）え如])/i,
  // A date mask in any alphabet ("DD/MM/YYYY", "ДД.ММ.ГГГГ"), or no letters at all.
  /^(\p{L})\1+[ ./:-]+(\p{L})\2+([ ./:-]+(\p{L})\4+)?$|^\P{L}*$/u,
];
const IGNORES_PLACEHOLDER = /^(checkbox|radio|range|color|file|date|datetime-local|month|week|time)$/;

function placeholderTextOf(element: Element): string | undefined {
  if (element instanceof HTMLInputElement) return IGNORES_PLACEHOLDER.test(element.type) ? '' : element.placeholder;
  if (element instanceof HTMLTextAreaElement) return element.placeholder;
  return attributeOf(element, 'aria-placeholder') ?? undefined;
}

/** The placeholder of a field, unless it is an example. */
export function placeholderOf({ element }: Control, rendering: Rendering): Label[] {
  const text = placeholderTextOf(element)?.trim();
  if (!text || EXAMPLES.some((example) => example.test(text)) || !isBoxVisible(element, rendering)) return [];
  return [builtInLabel('placeholder', element, text)];
}

function imagesIn(element: Element, rendering: Rendering): Element[] {
  if (tagOf(element) === 'img' || matches(element, 'input[type=image]')) return [element];
  return rendering.tree.childrenOf(element).flatMap((child) => (isElement(child) ? imagesIn(child, rendering) : []));
}

/** A picture in a circle is someone's portrait, and shows no words. */
function isAvatar(image: Element, rendering: Rendering): boolean {
  return [image, rendering.tree.parentOf(image) ?? image].some((element) => {
    const { width, height } = rectOf(element);
    const radius = rendering.boxOf(element).style.borderTopLeftRadius;
    const isRound = Number.parseFloat(radius) >= (radius.endsWith('%') ? 50 : width / 2);
    return width > 0 && isRound && Math.abs(width - height) <= 1;
  });
}

/** The `alt` of each image that shows in a control or in its `<label>`. */
export function imageTextsOf({ element }: Control, rendering: Rendering): Label[] {
  return [element, ...rendering.tree.labelsOf(element)]
    .flatMap((holder) => imagesIn(holder, rendering))
    .flatMap((image) => {
      const alt = attributeOf(image, 'alt')?.trim();
      return alt && isBoxVisible(image, rendering) && !isAvatar(image, rendering)
        ? [builtInLabel('image', image, alt)]
        : [];
    });
}
