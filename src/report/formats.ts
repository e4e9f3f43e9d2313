import type { MessageKey } from '../i18n/catalogue';
import type { ExportDocument } from './document';

export interface Format {
  name: MessageKey;
  extension: string;
  type: string;
  /** Each format's library is loaded only when it is asked for. A file that may be too long for one string comes in parts. */
  load(): Promise<(document: ExportDocument) => string | string[]>;
}

export const FORMATS: Format[] = [
  { name: 'exportHtml', extension: 'html', type: 'text/html', load: async () => (await import('./html')).toHtml },
  { name: 'exportCsv', extension: 'csv', type: 'text/csv', load: async () => (await import('./csv')).toCsv },
  {
    name: 'exportJson',
    extension: 'json',
    type: 'application/json',
    load: async () => (await import('./json')).toJson,
  },
  {
    name: 'exportEarl',
    extension: 'jsonld',
    type: 'application/ld+json',
    load: async () => (await import('./earl')).toEarl,
  },
];
