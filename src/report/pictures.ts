import { controlsOf, type ReviewedFinding } from '../audit/review';
import { keyOf } from '../audit/match/trace';
import type { ExportDocument } from './document';

/** The screenshot of each finding that has one. Of several on one control, the latest. */
export function picturesOf({ pages, screenshots }: ExportDocument): Map<ReviewedFinding, string> {
  const pictures = new Map<ReviewedFinding, string>();
  const byUrl = Map.groupBy(screenshots, ({ url }) => url);
  for (const page of pages) {
    const controls = controlsOf(page.stored);
    const own = controls.urls
      .flatMap((url) => byUrl.get(url) ?? [])
      .toSorted((a, b) => b.takenAt.localeCompare(a.takenAt));
    const byKey = new Map(own.length > 0 ? page.findings.map((reviewed) => [reviewed.key, reviewed]) : []);
    for (const alike of Map.groupBy(own, ({ control }) => keyOf(control)).values()) {
      for (const [key, { image }] of controls.locate((alike[0] as (typeof own)[number]).control, alike)) {
        const reviewed = byKey.get(key);
        if (reviewed && !pictures.has(reviewed)) pictures.set(reviewed, image);
      }
    }
  }
  return pictures;
}
