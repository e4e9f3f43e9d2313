import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { countListed } from '../../../audit/list/review';
import type { ListedFinding } from '../../../audit/review';
import { isBestPractice, type Finding, type Outcome } from '../../../engine/model/finding';
import { rankOf, rowsOf, type Row } from './rows';

const isOpen = ({ finding, ruling }: ListedFinding): boolean => finding.outcome !== 'pass' && !ruling?.decision;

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

/** The tab's findings and advisories: what is shown of them, and what is selected. */
export class Listing {
  readonly outcomes = signal<ReadonlySet<Outcome>>(new Set(['fail', 'cantTell']));
  readonly showsBestPractice = signal(false);
  readonly query = signal('');
  readonly isGrouped = signal(false);
  private readonly selectedKey = signal<number | undefined>();

  private readonly counted = computed(() => this.all.value.filter(({ finding }) => !isBestPractice(finding)));
  readonly counts = computed(() => countListed(this.all.value));
  readonly bestPractice = computed(() => this.all.value.filter(({ finding }) => isBestPractice(finding)));
  private readonly allRows = computed(() =>
    rowsOf(
      [...this.counted.value, ...(this.showsBestPractice.value ? this.bestPractice.value : [])],
      this.isGrouped.value,
    ),
  );

  readonly rows = computed(() => {
    const outcomes = this.outcomes.value;
    const query = searchable(this.query.value.trim());
    const isShown = (reviewed: ListedFinding): boolean =>
      (isBestPractice(reviewed.finding) || outcomes.has(reviewed.outcome) || outcomes.has(rankOf(reviewed))) &&
      (!query ||
        searchTextOf(reviewed.finding).includes(query) ||
        searchable(reviewed.ruling?.note ?? '').includes(query));
    return this.allRows.value.filter(({ members }) => isShown(members[0]));
  });

  /** The first row stands in until the user picks one. */
  readonly selection = computed(() => {
    const rows = this.rows.value;
    const key = this.selectedKey.value;
    const index = Math.max(
      0,
      rows.findIndex(({ members }) => members.some((reviewed) => reviewed.key === key)),
    );
    const row = rows[index];
    return row && { index, row, reviewed: row.members.find((reviewed) => reviewed.key === key) ?? row.members[0] };
  });

  constructor(readonly all: ReadonlySignal<ListedFinding[]>) {}

  select({ key }: ListedFinding): void {
    this.selectedKey.value = key;
  }

  showOutcome(outcome: Outcome, isShown: boolean): void {
    const others = [...this.outcomes.value].filter((other) => other !== outcome);
    this.outcomes.value = new Set(isShown ? [...others, outcome] : others);
  }

  /**
   * The next finding after the selected one, going round, that nobody has decided and that a verdict on this one
   * leaves open.
   */
  nextOpen(): ListedFinding | undefined {
    const selection = this.selection.value;
    if (!selection) return undefined;
    const rows: Row[] = [...this.rows.value.slice(selection.index + 1), ...this.rows.value.slice(0, selection.index)];
    return rows
      .flatMap(({ members }) => members)
      .find((reviewed) => isOpen(reviewed) && reviewed.identity !== selection.reviewed.identity);
  }
}
