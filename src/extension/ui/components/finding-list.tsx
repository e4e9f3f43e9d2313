import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { selectFinding } from '../state/highlighting';
import { FindingRow, rowId } from './finding-row';
import { useStore, useTranslator } from './store-context';

/** As in the style sheet. Rows are of one height, so that only those on screen need to exist. */
const ROW_HEIGHT = 48;
const SPARE_ROWS = 6;

export function FindingList(): VNode {
  const t = useTranslator();
  const store = useStore();
  const { listing } = store;
  const list = useRef<HTMLDivElement>(null);
  const firstInView = useSignal(0);
  const rows = listing.rows.value;
  const selection = listing.selection.value;
  const selected = selection?.index ?? 0;

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const top = selected * ROW_HEIGHT;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW_HEIGHT - element.clientHeight));
    firstInView.value = Math.floor(element.scrollTop / ROW_HEIGHT);
  }, [selection?.reviewed.key, listing.query.value]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const screenful = Math.max(1, Math.floor((list.current?.clientHeight ?? 0) / ROW_HEIGHT));
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screenful,
      PageUp: -screenful,
      End: Infinity,
      Home: -Infinity,
      Enter: 0,
      ' ': 0,
    };
    const step = steps[event.key];
    if (step === undefined || !selection) return;
    event.preventDefault();
    const row = rows[Math.max(0, Math.min(rows.length - 1, selected + step))];
    if (row) void selectFinding(store, row === selection.row ? selection.reviewed : row.members[0]);
  };

  // The screen's height, not the list's, so that resizing the panel needs no new rows.
  const count = Math.ceil(screen.height / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(firstInView.value - SPARE_ROWS, rows.length - count));
  const indexes = new Set(
    [...Array.from({ length: count }, (_, offset) => first + offset), selected].toSorted((a, b) => a - b),
  );
  return (
    <div
      ref={list}
      class="list"
      role="listbox"
      tabIndex={0}
      aria-label={t('findingList')}
      aria-activedescendant={rowId(selected)}
      style={{ '--content-height': `${rows.length * ROW_HEIGHT}px` }}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => (firstInView.value = Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      {[...indexes].map((index) => {
        const row = rows[index];
        return (
          row && (
            <FindingRow
              key={index}
              row={row}
              index={index}
              total={rows.length}
              top={index * ROW_HEIGHT}
              isSelected={index === selected}
            />
          )
        );
      })}
    </div>
  );
}
