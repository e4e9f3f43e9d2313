/**
 * The event by which a content script asks the page's own world about an element's `ElementInternals`.
 * Its `detail` names the event that carries the answer, so that a page cannot answer in the hook's place.
 */
export const INTERNALS_QUESTION = 'label-in-name:internals';
