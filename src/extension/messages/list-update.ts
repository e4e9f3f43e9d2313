import type { ListedControl, TabList } from '../../audit/list/list';

/** The tab's list, with what the background is doing to it. */
export interface SharedList extends TabList {
  isWatching: boolean;
  /** A scan or Clear has replaced what was collected, and that can be brought back. */
  canRestore: boolean;
  /** Counts the scans that have finished. */
  scans: number;
}

/** What has changed since a panel was last told. */
export interface ListUpdate extends Omit<SharedList, 'controls'> {
  changed: ListedControl[];
  /** Of all controls in order. Absent if those are as they were. */
  keys?: number[];
}

export function updateFrom(sent: ListedControl[] | undefined, { controls, ...rest }: SharedList): ListUpdate {
  if (sent === controls) return { ...rest, changed: [] };
  const known = new Set(sent);
  const isSameOrder = sent?.length === controls.length && controls.every(({ key }, index) => key === sent[index]?.key);
  return {
    ...rest,
    changed: controls.filter((control) => !known.has(control)),
    keys: isSameOrder ? undefined : controls.map(({ key }) => key),
  };
}

export function applyUpdate(known: ListedControl[], { changed, keys, ...rest }: ListUpdate): SharedList {
  if (changed.length === 0 && !keys) return { ...rest, controls: known };
  const byKey = new Map([...known, ...changed].map((control) => [control.key, control]));
  return { ...rest, controls: (keys ?? known.map(({ key }) => key)).flatMap((key) => byKey.get(key) ?? []) };
}
