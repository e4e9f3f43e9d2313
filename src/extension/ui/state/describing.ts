import { computed, effect, untracked } from '@preact/signals';
import type { ReviewedFinding } from '../../../audit/review';
import { identityOf } from '../../../engine/model/identity';
import { attempt } from './feedback';
import type { Store } from './store';

const lacksDetails = ({ details, isGone }: ReviewedFinding): boolean => !details && !isGone;

/** Applies a change to every finding of the tab. */
export function updateCollected(
  { collectedFindings }: Store,
  change: (collected: ReviewedFinding) => ReviewedFinding,
): void {
  collectedFindings.value = collectedFindings.value.map(change);
}

/** Reads from the page the details that these findings still lack. */
export async function readDetails(store: Store, wanted: ReviewedFinding[]): Promise<void> {
  const lacking = wanted.filter(lacksDetails);
  if (lacking.length === 0) return;
  const described = await store.backend.send('describe', {
    findings: lacking.map(({ finding }) => ({ id: finding.id, ...identityOf(finding) })),
  });
  const keys = new Set(lacking.map(({ key }) => key));
  updateCollected(store, (collected) => {
    const details = described[collected.finding.id];
    return keys.has(collected.key) ? { ...collected, details, isGone: !details } : collected;
  });
}

/** Details are read for the selection, and for whatever has a verdict, whose exceptions go by selector. */
export function followDetails(store: Store): void {
  const lacking = computed(() => {
    const { selection, all } = store.listing;
    const selected = selection.value ? [selection.value.reviewed] : [];
    return [...selected, ...all.value.filter(({ ruling }) => ruling)].filter(lacksDetails);
  });
  const keys = computed(() => lacking.value.map(({ key }) => key).join());
  effect(() => {
    if (keys.value) untracked(() => void attempt(store, () => readDetails(store, lacking.value)));
  });
}
