import type { Tab } from '../tabs/tab';

/** Gives each tab one of something, made when it is first asked for. */
export function perTab<Thing>(make: (tab: Tab) => Thing): (tab: Tab) => Thing {
  const things = new WeakMap<Tab, Thing>();
  return (tab) => {
    const thing = things.get(tab) ?? make(tab);
    things.set(tab, thing);
    return thing;
  };
}
