import type { Suggestion } from '../../model/finding';
import { hashOf } from '../../model/text';
import { ownPhrasesOf } from '../../rule/generic-words';
import { holds } from '../../rule/judge';
import { languageOf } from '../controls/finding';
import type { Observation } from '../controls/observation';
import { attributeOf, collapseSpaces, matches, propertyOf, queryAll, rectOf } from '../dom/nodes';
import { VALUE_ROLES, type Control } from '../dom/roles';
import { builtInLabel, type Label } from '../label/label';
import { paintedImageOf, picturesIn, type Picture } from '../label/pictures';
import { accessibleNameOf } from '../name/native-name';
import type { Rendering } from '../visibility/rendering';
import { failFor } from './lacking';
import { isMarkedAsLogo, isTooWideForInitials, lackedStoreWords, namesAnotherSite } from './picture-clues';

/** In pixels. Taller pictures are photos, narrower ones icons, and lower ones rules. */
const TEXT_SHAPE = { tallest: 99, lowest: 8, narrowest: 48 };
/**
 * Width over height. A logo with a symbol over its words is squarer, but only a large one leaves those legible. A
 * background may be an icon with room around it.
 */
const FLATNESS = { least: 1.6, leastIfLarge: 1.4, largeFrom: 100, leastIfBackground: 2 };
const PHOTO_FORMATS = [16 / 9, 3 / 2];
const LOWEST_PHOTO = 50;
/** A name that is longer is more than generic words. */
const LONGEST_GENERIC_NAME = 60;
/** Enough of a picture's source to tell it from others. A data URL can have megabytes. */
const SOURCE_SAMPLE = 400;

function isShapedLikeText({ rect: { width, height }, isEmbedded }: Picture): boolean {
  const leastIfEmbedded = width >= FLATNESS.largeFrom ? FLATNESS.leastIfLarge : FLATNESS.least;
  const least = isEmbedded ? leastIfEmbedded : FLATNESS.leastIfBackground;
  return (
    height <= TEXT_SHAPE.tallest &&
    height >= TEXT_SHAPE.lowest &&
    width >= Math.max(TEXT_SHAPE.narrowest, height * least)
  );
}

/** Nobody crops words to fit a box, and few logos have a camera's proportions to the pixel. */
function isPhoto({ element, rect: { width, height } }: Picture, rendering: Rendering): boolean {
  if (matches(element, 'svg') || isMarkedAsLogo(element)) return false;
  const { objectFit, backgroundSize } = rendering.boxOf(element).style;
  const isCropped = objectFit === 'cover' || backgroundSize === 'cover';
  return height >= LOWEST_PHOTO && (isCropped || PHOTO_FORMATS.some((format) => Math.abs(width / format - height) < 1));
}

/** Rules out, nearly always without reading a style, the links and buttons that show words of their own. */
export function mayShowOnlyPicture(element: Element, rendering: Rendering): boolean {
  const text = propertyOf(element, 'textContent').trim();
  if (!text || [...queryAll(element, 'img,svg')].some((picture) => rectOf(picture).width >= TEXT_SHAPE.narrowest))
    return true;
  // Hidden words may stand in for a background image.
  const isGeneric =
    text.length <= LONGEST_GENERIC_NAME && ownPhrasesOf(text, languageOf(element, rendering)).length === 0;
  return isGeneric && picturesIn(element, rendering).length > 0;
}

/** A link around a floating picture has no size of its own. */
function isIconSized(holder: Element): boolean {
  const { width } = rectOf(holder);
  return width > 0 && width < TEXT_SHAPE.narrowest;
}

/**
 * The largest picture in a control or its `<label>`, if that is shaped like a line of text. A text field's own is
 * decoration.
 */
function textPictureOf({ element, role }: Control, rendering: Rendering): Picture | undefined {
  if (VALUE_ROLES.has(role) || role === 'searchbox') return undefined;
  const areaOf = ({ rect }: Picture): number => rect.width * rect.height;
  const [largest] = [element, ...rendering.tree.labelsOf(element)]
    .filter((holder) => !isIconSized(holder))
    .flatMap((holder) => picturesIn(holder, rendering))
    .toSorted((first, second) => areaOf(second) - areaOf(first));
  return largest && isShapedLikeText(largest) && !isPhoto(largest, rendering) ? largest : undefined;
}

function keyOf({ element }: Picture, rendering: Rendering): string {
  const source = matches(element, 'svg')
    ? [...queryAll(element, 'path,use,polygon')]
        .slice(0, 3)
        .map(
          (shape) =>
            attributeOf(shape, 'd') ??
            attributeOf(shape, 'points') ??
            attributeOf(shape, 'href') ??
            attributeOf(shape, 'xlink:href'),
        )
        .join()
    : (element instanceof HTMLImageElement
        ? element.src
        : (attributeOf(element, 'src') ?? paintedImageOf(element, rendering) ?? '')
      ).replace(location.origin, '');
  const { backgroundPosition } = rendering.boxOf(element).style;
  return hashOf(`${source.length} ${source.slice(-SOURCE_SAMPLE)} ${backgroundPosition}`).toString(36);
}

/** The key of the picture of text that a control shows, whatever its name. */
export function pictureKeyOf(control: Control, rendering: Rendering): string | undefined {
  const picture = textPictureOf(control, rendering);
  return picture && keyOf(picture, rendering);
}

/** For a control that shows only a picture of text. `labels` are those that the rule finds. */
export function pictureAdvisory(control: Control, labels: Label[], rendering: Rendering): Observation | undefined {
  const { element } = control;
  const picture = labels.every(({ source }) => source === 'aria-labelledby') && textPictureOf(control, rendering);
  if (!picture) return undefined;
  const name = accessibleNameOf(control, rendering);
  const lang = languageOf(element, rendering);
  const isHeld = (visibleLabel: string): boolean => holds({ visibleLabel, accessibleName: name.text, lang });
  const alt = collapseSpaces(attributeOf(picture.element, 'alt') ?? '').trim();
  const phrases = ownPhrasesOf(name.text, lang);
  const storeWords = lackedStoreWords(element, name.text, lang);

  let suggestion: Suggestion | undefined;
  if (!name.text) suggestion = failFor('unnamedPicture');
  else if (phrases.length === 0) suggestion = failFor('genericName');
  else if (storeWords) suggestion = { ...failFor('storeBadge'), values: { text: storeWords } };
  const isSuspect =
    suggestion ||
    !ownPhrasesOf(alt, lang).every(isHeld) ||
    isTooWideForInitials(picture, phrases) ||
    namesAnotherSite(element, picture, name.text, lang);
  if (!isSuspect) return undefined;

  // An `alt` that the name already holds says nothing about what the name lacks.
  const label = builtInLabel('image', picture.element, isHeld(alt) ? '' : alt);
  const pictureKey = keyOf(picture, rendering);
  return { control, name, labels: [label], advice: { kind: 'IMAGE_TEXT_MAY_DIFFER', suggestion, pictureKey } };
}
