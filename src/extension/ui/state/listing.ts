import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Finding, Outcome } from '../../../engine/model/finding';
import { countOutcomes } from '../../../engine/model/report';
import { isOpen, rankOf, rowsOf, type Entry, type Row } from './entries';

const searchable = (text: string): string => text.normalize('NFKC').toLowerCase();
const searchTexts = new WeakMap<Finding, string>();

function searchTextOf(finding: Finding): string {
  let text = searchTexts.get(finding);
  if (text === undefined) {
    text = searchable([finding.visibleLabel, finding.accessibleName, finding.role, finding.reasonCode].join('\n'));
    searchTexts.set(finding, text);
  }
  return text;
}

/** One list of findings: what is shown of it, and what is selected. */
export class Listing {
  readonly outcomes = signal<ReadonlySet<Outcome>>(new Set(['fail', 'cantTell']));
  readonly query = signal('');
  readonly isGrouped = signal(false);
  private readonly selectedKey = signal<number | undefined>();

  readonly counts = computed(() => countOutcomes(this.entries.value, ({ outcome }) => outcome));
  private readonly allRows = computed(() => rowsOf(this.entries.value, this.isGrouped.value));

  readonly rows = computed(() => {
    const outcomes = this.outcomes.value;
    const query = searchable(this.query.value.trim());
    const isShown = (entry: Entry): boolean =>
      (outcomes.has(entry.outcome) || outcomes.has(rankOf(entry))) &&
      (!query || searchTextOf(entry.finding).includes(query) || searchable(entry.ruling?.note ?? '').includes(query));
    return this.allRows.value.filter(({ entries }) => isShown(entries[0]));
  });

  /** The first row stands in until the user picks one. */
  readonly selection = computed(() => {
    const rows = this.rows.value;
    const key = this.selectedKey.value;
    const index = Math.max(
      0,
      rows.findIndex(({ entries }) => entries.some((entry) => entry.key === key)),
    );
    const row = rows[index];
    return row && { index, row, entry: row.entries.find((entry) => entry.key === key) ?? row.entries[0] };
  });

  constructor(readonly entries: ReadonlySignal<Entry[]>) {}

  select({ key }: Entry): void {
    this.selectedKey.value = key;
  }

  showOutcome(outcome: Outcome, isShown: boolean): void {
    const others = [...this.outcomes.value].filter((other) => other !== outcome);
    this.outcomes.value = new Set(isShown ? [...others, outcome] : others);
  }

  /** The next finding after the selected one, going round, that nobody has decided and that a verdict on this one leaves open. */
  nextOpen(): Entry | undefined {
    const selection = this.selection.value;
    if (!selection) return undefined;
    const rows: Row[] = [...this.rows.value.slice(selection.index + 1), ...this.rows.value.slice(0, selection.index)];
    return rows
      .flatMap(({ entries }) => entries)
      .find((entry) => isOpen(entry) && entry.identity !== selection.entry.identity);
  }
}
