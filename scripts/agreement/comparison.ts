import type { Page } from 'puppeteer-core';
import type { Extension } from '../browser/chromium';
import type { Site } from '../browser/site';

export interface Bench {
  extension: Extension;
  site: Site;
  page: Page;
}

/** One sample's two answers. */
export interface Comparison {
  /** A run with this seed and a count of 1 makes the same sample. */
  seed: number;
  html: string;
  ours: string;
  chromium: string;
}

export const disagreementsIn = (comparisons: Comparison[]): Comparison[] =>
  comparisons.filter(({ ours, chromium }) => ours !== chromium);

/** Each sample has its own seed, counted up from the first. This groups them into pages. */
export function batchesOf(firstSeed: number, count: number, size: number): number[][] {
  const seeds = Array.from({ length: count }, (_, index) => firstSeed + index);
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => seeds.slice(index * size, (index + 1) * size));
}
