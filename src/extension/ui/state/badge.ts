import { computed, effect } from '@preact/signals';
import type { Store } from './store';

/** The background sets the badge after a scan. From then on it follows verdicts and the watch. */
export function followBadge({ listing, page, backend }: Store): void {
  // As text, so that equal counts are no change.
  const counts = computed(() => JSON.stringify(listing.counts.value));
  effect(() => {
    if (!page.value || page.value.isPartial || page.value.unreadable) return;
    void backend.send('showBadge', { counts: JSON.parse(counts.value) }).catch(() => undefined);
  });
}
