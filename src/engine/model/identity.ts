import { isBestPractice, type Finding } from './finding';

/** What identical controls have in common. */
export type Identity = Pick<
  Finding,
  'role' | 'visibleLabel' | 'accessibleName' | 'reasonCode' | 'tiedLabel' | 'pictureKey'
>;

export function identityOf({
  role,
  visibleLabel,
  accessibleName,
  reasonCode,
  tiedLabel,
  pictureKey,
}: Identity): Identity {
  return { role, visibleLabel, accessibleName, reasonCode, tiedLabel, pictureKey };
}

/** A field is the same with or without a list of suggestions. */
export const lastingRole = (role: string): string => (role === 'combobox' || role === 'searchbox' ? 'textbox' : role);

/**
 * The reason is no part of it, so that a verdict outlasts a change of the rule. Only best practice stands apart: a verdict
 * on that says nothing about the criterion.
 */
export function identityKey(identity: Identity): string {
  const { role, visibleLabel, accessibleName, tiedLabel, pictureKey = '' } = identity;
  return [
    lastingRole(role),
    isBestPractice(identity) ? 'best practice' : visibleLabel ? '' : pictureKey,
    tiedLabel ?? visibleLabel,
    accessibleName,
  ].join('\n');
}
