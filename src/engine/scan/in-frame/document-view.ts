import type { Finding } from '../../model/finding';
import { isAdvisoryId } from '../../model/ids';
import { observeForAdvisory } from '../../page/advisories/advise';
import { findingOf } from '../../page/controls/finding';
import type { Observation } from '../../page/controls/observation';
import { observeForRule } from '../../page/controls/observe';
import { FlatTree } from '../../page/dom/flat-tree';
import { Rendering } from '../../page/visibility/rendering';
import type { DocumentState } from './document-state';

/** What one piece of work knows of the document. Its rendering is read anew in each slice. */
export class DocumentView {
  readonly tree: FlatTree;
  #slice: number;
  #rendering: Rendering;

  constructor(readonly state: DocumentState) {
    this.tree = new FlatTree(state.shadowRoots, state.privileges);
    this.#slice = state.slice;
    this.#rendering = new Rendering(this.tree);
  }

  get rendering(): Rendering {
    if (this.#slice !== this.state.slice) {
      this.#slice = this.state.slice;
      this.#rendering = new Rendering(this.tree);
    }
    return this.#rendering;
  }

  findingOf(observation: Observation): Finding {
    return findingOf(observation, this.state.ids.idOf(observation.control.element), this.rendering);
  }

  /** The control behind a finding's id as it is now, if it is still one to report. */
  observeAgain(id: string): Observation | undefined {
    const element = this.state.ids.elementOf(id);
    const observed = element && (isAdvisoryId(id) ? observeForAdvisory : observeForRule)(element, this.rendering);
    return typeof observed === 'object' ? observed : undefined;
  }
}
