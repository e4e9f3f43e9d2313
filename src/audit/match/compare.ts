import type { Clues } from '../../engine/model/clues';
import type { Trace } from './trace';

const differ = <T>(first: T | undefined, second: T | undefined): boolean =>
  first !== undefined && second !== undefined && first !== second;

/** Something may have been put before the first text, or taken away there. */
const areOtherTexts = (first: string[] = [], second: string[] = []): boolean =>
  !!first[0] && !!second[0] && !first.includes(second[0]) && !second.includes(first[0]);

const shareKey = (first: Clues, second: Clues): boolean =>
  (!!first.target && first.target === second.target) || (!!first.field && first.field === second.field);

/** As the "Close" of another banner does. It counts only where the label or name differs too, since such text is often live. */
export const standsBesideOtherText = ({ clues: first = {} }: Trace, { clues: second = {} }: Trace): boolean =>
  areOtherTexts(first.beside, second.beside) && !shareKey(first, second);

/** A dialog may open as "Edit", and become "Edit Ada" once it has its data. */
function hasTitleGrown(earlier: Trace, now: Trace): boolean {
  const [first, second] = [earlier.clues?.popup?.name, now.clues?.popup?.name];
  return !!first && !!second?.startsWith(first) && !!now.elementId && earlier.elementId === now.elementId;
}

/**
 * Whether two controls are known to be different ones, however alike they are otherwise. A clue that only one of them
 * has proves nothing.
 */
export function contradict(earlier: Trace, now: Trace): boolean {
  const [first = {}, second = {}] = [earlier.clues, now.clues];
  const isSameLink = !!first.target && first.target === second.target && first.query === second.query;
  return (
    differ(first.id, second.id) ||
    differ(first.field, second.field) ||
    (differ(first.popup?.key, second.popup?.key) && !hasTitleGrown(earlier, now)) ||
    differ(first.frame, second.frame) ||
    differ(first.tab?.key, second.tab?.key) ||
    differ(first.target, second.target) ||
    // A query may only say where to return to. It counts once the texts differ too.
    (differ(first.query, second.query) && earlier.identity !== now.identity) ||
    (areOtherTexts(first.item, second.item) && !isSameLink && !(first.id && first.id === second.id))
  );
}

/** What ties a control to one thing on the page. Empty if there is nothing. */
export function ownClues({ clues: { id, field, target, query, item } = {} }: Trace): string {
  return id || field || target || item?.length ? [id, field, target, query, item].join(' ') : '';
}

/** What stands around a control. */
export function surroundings({ clues: { popup, tab, landmark, heading } = {}, selector }: Trace): string {
  return [
    popup?.kind,
    popup?.key,
    tab?.key,
    landmark,
    heading,
    selector.slice(0, selector.lastIndexOf('>>>') + 1),
  ].join(' ');
}

/**
 * Whether a control with no id, field name or target in common stands somewhere else altogether: in or out of a
 * dialog, or under a heading that has replaced the earlier one.
 */
export function hasOtherContent(earlier: Trace, now: Trace, headings: ReadonlySet<string> | undefined): boolean {
  const [first, second] = [earlier.clues, now.clues];
  if (!first || !second) return false;
  if (!first.popup !== !second.popup) return true;
  if (shareKey(first, second)) return false;
  return differ(first.heading, second.heading) && headings?.has(first.heading ?? '') === false;
}
