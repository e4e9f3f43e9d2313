import type { Job } from '../../messages/frame';
import type { Details } from '../../model/details';
import { detailsOf } from '../../page/details';
import type { Layout } from '../../page/layout';
import { Locator } from '../../page/locator';
import { examineBeyondRule } from './advise';
import { examine, type Examined } from '../examine';
import { PageView } from '../page-view';
import { elementOf } from '../registry';

/** What a finding's id stands for now. */
export function reexamine(id: string, layout: Layout): Examined | undefined {
  const element = elementOf(id);
  return element && (id.includes(':') ? examineBeyondRule : examine)(element, layout);
}

export function* describe(ids: string[]): Job<[string, Details]> {
  const view = new PageView();
  const locator = new Locator();
  for (const id of ids) {
    const examined = reexamine(id, view.layout);
    yield examined && [id, detailsOf(examined.control, examined.label, view.layout, locator)];
  }
}
