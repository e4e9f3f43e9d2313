import { Locator } from '../../page/describe/locator';
import { spaceOf } from '../../page/visibility/box-space';
import type { FrameDetails } from '../protocol';
import { elementOf } from './element-ids';

export function describeFrame(id: string): FrameDetails | null {
  const holder = elementOf(id);
  if (!holder) return null;
  const { rect, scaleX, scaleY } = spaceOf(holder);
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(holder);
  const [left = 0, top = 0, right = 0, bottom = 0] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(
    Number.parseFloat,
  );
  const content = {
    x: rect.x + (holder.clientLeft + left) * scaleX,
    y: rect.y + (holder.clientTop + top) * scaleY,
    width: (holder.clientWidth - left - right) * scaleX,
    height: (holder.clientHeight - top - bottom) * scaleY,
  };
  return { path: new Locator().pathOf(holder), content };
}
