import { attributeOf, queryAll } from './dom';
import { builtInLabel, type Label, type Labelled } from './label';
import type { Layout } from './layout';
import { isBoxVisible } from './text-visibility';

/** Text that shows the form of an answer ("name@example.com", "DD/MM/YYYY", "e.g. …") is not what people call the field. */
const EXAMPLE = /@|:\/\/|\d{2}|^(e\.?g\b|for example|z\. ?b\b|p\. ?ej\b|ex\b|par ex|例)|\b([dmyjat])\2\b/i;

/** The placeholder of a field, unless it is an example. */
export function placeholderOf({ element }: Labelled, layout: Layout): Label | undefined {
  const text = attributeOf(element, 'placeholder')?.trim();
  if (!text || EXAMPLE.test(text) || !isBoxVisible(element, layout)) return undefined;
  return builtInLabel('placeholder', element, text);
}

/** The `alt` of the image that is all a control shows. */
export function imageTextOf({ element }: Labelled, layout: Layout): Label | undefined {
  const isImageButton = element instanceof HTMLInputElement && element.type === 'image';
  const images = (isImageButton ? [element] : [...queryAll(element, 'img')]).filter((image) =>
    isBoxVisible(image, layout),
  );
  const [image] = images;
  const alt = image && images.length === 1 && attributeOf(image, 'alt')?.trim();
  return alt ? builtInLabel('image', image, alt) : undefined;
}
