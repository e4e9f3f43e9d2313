/** The role and name that a custom element gave itself through `ElementInternals`. */
export interface Internals {
  role: string;
  ariaLabel: string;
  /** Its `ariaLabelledByElements`. */
  references: readonly Element[];
}

/** Reads what the DOM keeps from ordinary scripts. Each host of the engine has its own way to do that. */
export interface Privileges {
  /** An element's shadow root, open or closed. Only elements whose tag allows one are asked about. */
  shadowRootOf(element: Element): ShadowRoot | null;
  /** Only custom elements are asked about. */
  internalsOf(element: Element): Internals | undefined;
  /** False if `internalsOf` may miss some, as when the document loaded before the host was there. */
  seesAllInternals(): boolean;
}
