import type { VNode } from 'preact';
import { allReviewed } from '../../export/document';
import { selectorOf, type Details } from '../../model/details';
import { isUnfixed } from '../../model/review';
import { originOf } from '../../model/url';
import { identityKey, type Place, type Ruling } from '../../model/verdict';
import type { Entry } from '../state/entries';
import { useApp, useTranslator } from './app-context';

const MOST_LISTED = 200;

/** Where a verdict applies, on this page and in the active audit. Unticking a place excepts it. */
export function VerdictPlaces({ entry }: { entry: Entry }): VNode {
  const t = useTranslator();
  const { listing, audit, library } = useApp();
  const origin = originOf(entry.url);
  const recorded = allReviewed({ pages: audit.pages.value }).filter(
    (reviewed) =>
      reviewed.finding.visibleLabel === entry.finding.visibleLabel &&
      identityKey(reviewed.finding) === entry.identity &&
      isUnfixed(reviewed),
  );
  const live = listing.value.entries.value.filter(({ identity }) => identity === entry.identity);
  const places = new Map<string, Place & { ruling?: Ruling; details?: Details }>();
  for (const place of [entry, ...live, ...recorded]) {
    const key = `${place.url} ${String(place.occurrence).padStart(5)}`;
    if (originOf(place.url) === origin && !places.get(key)?.details) places.set(key, place);
  }
  const listed = [...places].slice(0, MOST_LISTED).toSorted(([first], [second]) => first.localeCompare(second));
  return (
    <details class="places">
      <summary>
        {t('appliesTo', { count: [...places.values()].filter(({ ruling }) => !ruling?.isExcepted).length, origin })}
      </summary>
      <p class="hint">{t('exceptHint')}</p>
      {listed.map(([key, { url, occurrence, ruling, details }]) => (
        <label key={key}>
          <input
            type="checkbox"
            checked={!ruling?.isExcepted}
            onChange={({ currentTarget: { checked } }) =>
              void library.changeVerdict(
                entry,
                checked ? { include: { url, occurrence } } : { except: { url, occurrence }, decision: null },
              )
            }
          />
          <span>
            {url === entry.url && occurrence === entry.occurrence ? (
              <b>{t('thisControl')}</b>
            ) : (
              t('nthControl', { number: occurrence + 1 })
            )}{' '}
            {details && <code>{selectorOf(details)}</code>}
            <span class="url">{url}</span>
          </span>
        </label>
      ))}
    </details>
  );
}
