import type { Finding } from './finding';

/** What identical controls have in common. */
export type Identity = Pick<Finding, 'role' | 'visibleLabel' | 'accessibleName' | 'reasonCode'>;

export function identityOf({ role, visibleLabel, accessibleName, reasonCode }: Identity): Identity {
  return { role, visibleLabel, accessibleName, reasonCode };
}

export function identityKey({ role, visibleLabel, accessibleName, reasonCode }: Identity): string {
  return `${role}\n${reasonCode ?? ''}\n${visibleLabel}\n${accessibleName}`;
}
