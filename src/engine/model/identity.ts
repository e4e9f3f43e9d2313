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

/**
 * The reason is no part of it, so that a verdict outlasts a change of the rule. Only best practice stands apart: a verdict
 * on that says nothing about the criterion. A field is also the same with or without a list of suggestions.
 */
export function identityKey(identity: Identity): string {
  const { role, visibleLabel, accessibleName, tiedLabel, pictureKey = '' } = identity;
  return [
    role === 'combobox' || role === 'searchbox' ? 'textbox' : role,
    isBestPractice(identity) ? 'best practice' : visibleLabel ? '' : pictureKey,
    tiedLabel ?? visibleLabel,
    accessibleName,
  ].join('\n');
}
