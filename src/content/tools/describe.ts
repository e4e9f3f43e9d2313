import type { Described, Job } from '../../messages/frame';
import type { Details } from '../../model/details';
import { identityKey } from '../../model/verdict';
import { detailsOf } from '../../page/details';
import type { Layout } from '../../page/layout';
import { Locator } from '../../page/locator';
import { examineBeyondRule } from './advise';
import { examine, type Examined } from './examine';
import { PageView } from '../page-view';
import { elementOf } from '../registry';

/** What a finding's id stands for now. */
export function reexamine(id: string, layout: Layout): Examined | undefined {
  const element = elementOf(id);
  return element && (id.includes(':') ? examineBeyondRule : examine)(element, layout);
}

export function* describe(controls: Described[]): Job<[string, Details]> {
  const view = new PageView();
  const locator = new Locator();
  for (const { id, identity } of controls) {
    const examined = reexamine(id, view.layout);
    if (!examined || identityKey(examined.finding) !== identity) yield;
    else yield [id, detailsOf(examined.control, examined.label, view.layout, locator)];
  }
}
