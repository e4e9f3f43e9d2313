import { propertyOf, rectOf } from '../dom/nodes';
import { fitSpace, noTransform, type Space } from './geometry/space';

/** The space of an element's border box, or of the `part` of it that lies on one line. */
export function spaceOf(element: Element, transform = noTransform(), part?: DOMRect): Space {
  const whole = rectOf(element);
  const rect = part ?? whole;
  const zoom = propertyOf(element, 'currentCSSZoom');
  const sizeOf = (key: 'offsetWidth' | 'offsetHeight', side: 'width' | 'height'): number =>
    (propertyOf(element as HTMLElement, key) ?? whole[side] / zoom) * (rect[side] / whole[side] || 0);
  return fitSpace(rect, sizeOf('offsetWidth', 'width'), sizeOf('offsetHeight', 'height'), transform, zoom);
}
