import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { Fix } from '../../../engine/model/details';
import type { NumberedBox } from '../../messages/overlay';
import type { Backend } from '../../messages/requests';
import type { Entry } from './entries';
import type { Feedback } from './feedback';
import type { Listing } from './listing';
import type { Results } from './results';

/** What the user does to the page itself: outlines, numbered boxes and trial fixes. */
export class PageActions {
  readonly showsAllBoxes = signal(false);

  constructor(
    private readonly backend: Backend,
    private readonly results: Results,
    private readonly listing: ReadonlySignal<Listing>,
    private readonly feedback: Feedback,
  ) {
    backend.onNotice((notice) => {
      if (notice.type === 'dismissed') this.showsAllBoxes.value = false;
      const picked =
        notice.type === 'picked' &&
        listing.value.entries.value.find(({ finding, isGone }) => finding.id === notice.id && !isGone);
      if (picked) void this.open(picked);
    });
    this.drawBoxes();
  }

  /** Selects a finding, scrolls to its control and outlines it. */
  async open(entry: Entry): Promise<void> {
    this.listing.value.select(entry);
    await this.feedback.attempt(async () => {
      // The same element may now be another finding's control.
      const isReplaced = entry.isGone && this.results.isWatching.value;
      const isGone = !(await this.backend.send('highlight', { id: isReplaced ? null : entry.finding.id }));
      if (isGone !== entry.isGone)
        this.results.update((sighting) => (sighting.key === entry.key ? { ...sighting, isGone } : sighting));
    });
  }

  dismiss(): void {
    this.showsAllBoxes.value = false;
    void this.feedback.attempt(() => this.backend.send('clearOverlay', {}));
  }

  tryFix({ finding: { id } }: Entry, { edits }: Fix): Promise<boolean> {
    return this.feedback.attempt(async () => {
      const retest = await this.backend.send('tryFix', { id, edits });
      this.results.trials.value = new Map(this.results.trials.value).set(id, retest);
      this.feedback.say((t) => t('fixApplied'));
    });
  }

  undoFix({ finding: { id } }: Entry): Promise<boolean> {
    return this.feedback.attempt(async () => {
      await this.backend.send('undoFix', { id }).finally(() => {
        this.results.trials.value = new Map([...this.results.trials.value].filter(([other]) => other !== id));
      });
      this.feedback.say((t) => t('fixUndone'));
    });
  }

  private drawBoxes(): void {
    const boxes = computed((): NumberedBox[] =>
      (this.showsAllBoxes.value ? this.listing.value.rows.value : []).flatMap(({ number, entries }) =>
        entries.filter(({ isGone }) => !isGone).map(({ finding, outcome }) => ({ id: finding.id, number, outcome })),
      ),
    );
    let drawn: NumberedBox[] = [];
    effect(() => {
      const next = boxes.value;
      const isSame = (box: NumberedBox, index: number): boolean =>
        box.id === drawn[index]?.id && box.number === drawn[index].number && box.outcome === drawn[index].outcome;
      if (next.length === drawn.length && next.every(isSame)) return;
      drawn = next;
      void this.feedback.attempt(() => this.backend.send('showBoxes', { boxes: next }));
    });
  }
}
