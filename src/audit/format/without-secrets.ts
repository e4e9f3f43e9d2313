import type { Details } from '../../engine/model/details';
import { framesWithoutSecrets, withoutSecrets } from '../../engine/model/secrets';
import { ownTitle, pageAddress, type Marker } from '../page-address';
import type { AuditPage, Remarks, Sighting } from './stored';

// An earlier release may have stored what is now known to be a secret. So whatever is imported or migrated goes through here.

const cleanMarkup = (markup: string): string =>
  markup.replace(
    /( (?:href|src)=")([^"]*)/g,
    (_, start: string, url: string) => start + withoutSecrets(url.replaceAll('&amp;', '&')).replaceAll('&', '&amp;'),
  );

function cleanSighting(sighting: Sighting): Sighting {
  if (!sighting.details) return sighting;
  const { snippet, markup } = sighting.details;
  const holder = markup.holder && { ...markup.holder, attributes: cleanMarkup(markup.holder.attributes) };
  const details: Details = {
    ...sighting.details,
    snippet: cleanMarkup(snippet),
    markup: { ...markup, attributes: cleanMarkup(markup.attributes), holder },
  };
  return { ...sighting, details };
}

export async function cleanPage(page: AuditPage, markOf: Marker): Promise<AuditPage> {
  return {
    ...page,
    url: await pageAddress(page.url, markOf),
    otherUrls: await Promise.all(page.otherUrls.map((url) => pageAddress(url, markOf))),
    title: ownTitle(page.title, page.url),
    visits: page.visits.map((visit) => ({ ...visit, unscanned: framesWithoutSecrets(visit.unscanned) })),
    controls: page.controls.map((control) => ({ ...control, sightings: control.sightings.map(cleanSighting) })),
  };
}

export async function cleanRemarks({ verdicts, screenshots }: Remarks, markOf: Marker): Promise<Remarks> {
  const clean = <Located extends { url: string }>(places: Located[]): Promise<Located[]> =>
    Promise.all(places.map(async (place) => ({ ...place, url: await pageAddress(place.url, markOf) })));
  return {
    verdicts: await Promise.all(
      verdicts.map(async (verdict) => ({
        ...verdict,
        exceptions: await clean(verdict.exceptions),
        removedExceptions: await clean(verdict.removedExceptions),
      })),
    ),
    screenshots: await clean(screenshots),
  };
}
