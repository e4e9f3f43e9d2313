import type { Details } from '../../model/details';
import { identityKey } from '../../model/identity';
import { detailsOf } from '../../page/describe/details';
import { Locator } from '../../page/describe/locator';
import type { Job } from '../protocol';
import type { DocumentState } from './document-state';
import { DocumentView } from './document-view';

export function* describeControls(
  state: DocumentState,
  controls: { id: string; identity: string }[],
): Job<[string, Details]> {
  const view = new DocumentView(state);
  const locator = new Locator();
  for (const { id, identity } of controls) {
    const now = view.examineAgain(id);
    if (now && identityKey(now.finding) === identity)
      yield [id, detailsOf(now.observation, now.finding, view.rendering, locator)];
    else yield;
  }
}
