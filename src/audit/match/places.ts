import type { Identity } from '../../engine/model/identity';
import type { Place } from '../format/stored';
import { match } from './match';
import { keyOf, traceOf, traceOfPlace, type Seen } from './trace';

/** The controls of one page, each as its states. Exceptions and screenshots are looked for among them. */
export class PageControls {
  #byIdentity: Map<string, { index: number; seen: Seen }[]> | undefined;

  /** `urls` are the page's own address and those of the pages that were merged into it. */
  constructor(
    readonly urls: string[],
    private readonly read: () => Seen[][],
  ) {}

  /** By the index of its control, each place that is on this page. Of several on one control, the first stands. */
  locate<Located extends Place>(control: Identity, places: Located[]): Map<number, Located> {
    const located = new Map<number, Located>();
    let left = places.filter(({ url }) => this.urls.includes(url));
    if (left.length === 0) return located;
    this.#byIdentity ??= Map.groupBy(
      this.read().flatMap((states, index) => states.map((seen) => ({ index, seen }))),
      ({ seen }) => keyOf(seen.finding),
    );
    const twins = [...Map.groupBy(this.#byIdentity.get(keyOf(control)) ?? [], ({ index }) => index)];
    const traces = twins.map(([, states]) => states.map(({ seen }) => traceOf(seen)));
    // A match gives each control one place at most, so those that are left over are tried again.
    for (let before = 0; left.length > 0 && left.length !== before;) {
      const tried = left;
      const pairs = match(
        tried.map((place) => [traceOfPlace(control, place)]),
        traces,
        { isStrict: true },
      );
      for (const [twin, [index]] of twins.entries()) {
        const [place, rival] = [tried[pairs[twin] ?? -1], located.get(index)];
        if (place && (!rival || places.indexOf(place) < places.indexOf(rival))) located.set(index, place);
      }
      const paired = new Set(pairs);
      before = tried.length;
      left = tried.filter((_, place) => !paired.has(place));
    }
    return located;
  }
}
