import { createHash } from 'node:crypto';

/** Choices that follow from a seed alone, so that any sample can be made again. */
export class Random {
  #draws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but without, `count`. */
  below(count: number): number {
    return (
      createHash('sha1')
        .update(`${this.seed}/${this.#draws++}`)
        .digest()
        .readUInt32BE() % count
    );
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(...items: Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Makes one of several things, each as often as its weight says. */
  weighted<Item>(...choices: [weight: number, make: () => Item][]): Item {
    let rest = this.below(choices.reduce((sum, [weight]) => sum + weight, 0));
    const [, make] = choices.find(([weight]) => (rest -= weight) < 0) as (typeof choices)[number];
    return make();
  }

  some<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}
