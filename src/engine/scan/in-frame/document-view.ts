import type { Finding } from '../../model/finding';
import { isAdvisoryId } from '../../model/ids';
import type { UnscannedReason } from '../../model/report';
import { observeForAdvisory } from '../../page/advisories/advise';
import { findingOf } from '../../page/controls/finding';
import type { Observation } from '../../page/controls/observation';
import { observeForRule } from '../../page/controls/observe';
import { ARIA_NAMED } from '../../page/dom/aria-naming';
import { matches, tagOf } from '../../page/dom/nodes';
import { isCustomTag } from '../../page/dom/shadow-hosts';
import { FlatTree } from '../../page/dom/flat-tree';
import { Rendering } from '../../page/visibility/rendering';
import type { DocumentState } from './document-state';

/** A finding, with what it was made from. */
export interface Examined {
  observation: Observation;
  finding: Finding;
}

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

  /**
   * An element's finding, if it is in the rule's scope, and then its advisory, if it earns one. A control that the rule
   * does not pass is already listed, and earns none. Gives the reason instead if the element had to be left out.
   */
  examine(element: Element, withAdvisories: boolean): Examined[] | UnscannedReason {
    const { rendering } = this;
    const mayBeInScope = matches(element, ARIA_NAMED) || isCustomTag(tagOf(element));
    const observation = mayBeInScope ? observeForRule(element, rendering) : undefined;
    if (typeof observation === 'string') return observation;
    const examined = observation ? [{ observation, finding: this.findingOf(observation) }] : [];
    if (!withAdvisories || examined.some(({ finding }) => finding.outcome !== 'pass')) return examined;
    const advised = observeForAdvisory(element, observation, rendering);
    return advised ? [...examined, { observation: advised, finding: this.findingOf(advised) }] : examined;
  }

  /** The control behind a finding's id as it is now, if it is still one to report. */
  examineAgain(id: string): Examined | undefined {
    const element = this.state.ids.elementOf(id);
    const examined = element && this.examine(element, isAdvisoryId(id));
    return typeof examined === 'object' ? examined.find(({ finding }) => finding.id === id) : undefined;
  }
}
