import { identityKey } from '../../../audit/verdict';
import type { Details } from '../../model/details';
import { examineBeyondRule } from '../../page/advisories/advise';
import { examine, type Examined } from '../../page/controls/finding';
import { detailsOf } from '../../page/describe/details';
import { Locator } from '../../page/describe/locator';
import type { Rendering } from '../../page/visibility/rendering';
import type { Described, Job } from '../protocol';
import { PageView } from './document-view';
import { elementOf } from './element-ids';

/** What a finding's id stands for now. */
export function reexamine(id: string, rendering: Rendering): Examined | undefined {
  const element = elementOf(id);
  return element && (id.includes(':') ? examineBeyondRule : examine)(element, rendering);
}

export function* describe(controls: Described[]): Job<[string, Details]> {
  const view = new PageView();
  const locator = new Locator();
  for (const { id, identity } of controls) {
    const examined = reexamine(id, view.rendering);
    if (!examined || identityKey(examined.finding) !== identity) yield;
    else yield [id, detailsOf(examined.control, examined.label, view.rendering, locator)];
  }
}
