import type { Audit, KnownControl, PageFacts, Screenshot, Verdict } from '../../audit/format/stored';
import type { PageSummary } from '../../audit/summary';
import type { Key } from './records';

/** An audit's id, or `null` for the work done outside any. */
export type Scope = string | null;

/** A page without its controls. */
export interface PageHead extends PageFacts {
  /** Another with each change. */
  revision: string;
  /** How many of its controls have each identity, by the digest of that. */
  identities: Record<string, number>;
}

export const SETTINGS: Key<string> = 'setting:';
export const AUDITS: Key<Audit> = 'audit:';

/** Starts the key of everything that belongs to a scope. */
export const scopeKey = (scope: Scope): string => `in:${scope ?? ''}:`;

// Each of these is the start of several keys. With the rest given, it is one record's.

export const settingKey = (name: 'activeAudit' | 'locale' | 'markKey' | 'importing'): Key<string> => SETTINGS + name;
export const auditKey = (id: string): Key<Audit> => AUDITS + id;
export const verdictsKey = (scope: Scope, rest = ''): Key<Verdict> => `${scopeKey(scope)}verdict:${rest}`;
export const pagesKey = (auditId: string, url = ''): Key<PageHead> => `${scopeKey(auditId)}page:${url}`;
export const controlsKey = (auditId: string, url: string, batch = ''): Key<KnownControl[]> =>
  `${scopeKey(auditId)}controls:${url}\n${batch}`;
/** `basis` says from what the summary was worked out. */
export const summariesKey = (auditId: string, url = ''): Key<PageSummary & { basis: string }> =>
  `${scopeKey(auditId)}summary:${url}`;
export const screenshotsKey = (scope: Scope, ...parts: string[]): Key<Screenshot> =>
  `${scopeKey(scope)}screenshot:${parts.map((part) => `${part}\n`).join('')}`;
