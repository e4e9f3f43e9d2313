import { INTERNALS_QUESTION } from './question';

// Runs in the page's own world before its scripts, since a private ElementInternals cannot be read later.
// It keeps its own copy of each function, as the page may replace them.
const { apply } = Reflect;
const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
const { stopImmediatePropagation: stop, preventDefault: acknowledge } = Event.prototype;
const { get, set } = WeakMap.prototype;
const Answer = CustomEvent;
// The one event that carries an element as it is, even out of a shadow root.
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
// Firefox also runs this in tabs that were open before the install. There it has missed elements, which silence admits.
if (document.readyState === 'loading' || !document.body?.hasChildNodes())
  apply(listen, window, [INTERNALS_QUESTION, answer, true]);
