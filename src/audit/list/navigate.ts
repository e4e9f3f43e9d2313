import {
  changeControls,
  changeLatest,
  cleared,
  latestOf,
  withPresence,
  withShowing,
  type Current,
  type ListedControl,
  type Showing,
  type TabList,
} from './list';

/**
 * The tab has gone to another page. A plain scan's list ends with that. What was collected stays, and while a watch
 * goes on in the same document, it will tell what has gone.
 */
export function navigate(list: TabList, current: Current | undefined, isWatching: boolean): TabList {
  if (!list.isCollected) return { ...cleared(list), current };
  const isSameDocument = !!current?.documentKey && current.documentKey === list.current?.documentKey;
  const moved = changeControls(list, (control) => {
    if (!isSameDocument) return withPresence(control, 'removed');
    if (control.presence !== 'shown') return control;
    return isWatching ? { ...control, isLeftOver: true } : withPresence(control, 'hidden');
  });
  return { ...moved, current, trials: {}, unreadable: undefined };
}

/** Notes that whatever is on screen is shown on this page at this width, even if it was left over from the last. */
export function noteShown(
  list: TabList,
  showing: Showing,
  isWanted: (control: ListedControl) => boolean = () => true,
): TabList {
  return changeControls(list, (control) =>
    control.presence === 'shown' && isWanted(control)
      ? { ...changeLatest(control, { showings: withShowing(latestOf(control).showings, showing) }), isLeftOver: false }
      : control,
  );
}
