import type { Privileges } from '../../src/engine/page/dom/privileges';
import type { PageWorld } from './page-world';

const world = globalThis as PageWorld;

/** Runs in the frame, and reads what host.ts has left there. */
export const PLAIN_PRIVILEGES: Privileges = {
  shadowRootOf: (element) => element.shadowRoot ?? world.closedRoots?.get(element) ?? null,
  internalsOf(element) {
    const internals = world.attachedInternals?.get(element);
    return (
      internals && {
        role: internals.role ?? '',
        ariaLabel: internals.ariaLabel ?? '',
        references: internals.ariaLabelledByElements ?? [],
      }
    );
  },
  seesAllInternals: () => !!world.attachedInternals,
};
