import { INTERNALS_QUESTION } from './question';

// Runs in the page's own world before its scripts, since a private ElementInternals cannot be read later.
// It keeps its own copy of each function, as the page may replace them.
const { apply } = Reflect;
const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
const { stopImmediatePropagation: stop, preventDefault: acknowledge } = Event.prototype;
const { get, set } = WeakMap.prototype;
const Answer = CustomEvent;
// Other events lose an element on the way to the content script's world, or swap one in a shadow root for its host.
const Reference = SubmitEvent;
const attached = new WeakMap<EventTarget, ElementInternals>();

function answer(question: CustomEvent<string>): void {
  apply(stop, question, []);
  apply(acknowledge, question, []);
  const internals: ElementInternals | undefined = apply(get, attached, [question.target]);
  if (!internals) return;
  apply(dispatch, window, [
    new Answer(question.detail, { detail: `${internals.role ?? ''}\0${internals.ariaLabel ?? ''}` }),
  ]);
  for (const submitter of internals.ariaLabelledByElements ?? [])
    if (submitter instanceof HTMLElement) apply(dispatch, window, [new Reference(question.detail, { submitter })]);
}

HTMLElement.prototype.attachInternals = new Proxy(HTMLElement.prototype.attachInternals, {
  apply(attach, element: HTMLElement): ElementInternals {
    const internals: ElementInternals = apply(attach, element, []);
    apply(set, attached, [element, internals]);
    // Inside a shadow root, the question does not reach the window.
    apply(listen, element, [INTERNALS_QUESTION, answer]);
    return internals;
  },
});
// Firefox also runs this in tabs that were open before the install, where it has missed the elements made until now.
// There the window does not answer, which tells the content script that the hook cannot be relied on.
if (document.readyState === 'loading' || !document.body?.hasChildNodes())
  apply(listen, window, [INTERNALS_QUESTION, answer, true]);
