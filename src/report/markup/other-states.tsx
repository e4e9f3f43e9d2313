import type { VNode } from 'preact';
import type { Finding } from '../../engine/model/finding';
import { statePhrase } from '../../i18n/phrases';
import type { Translator } from '../../i18n/translator';

/** The other labels and names with which one control was at issue. */
export function OtherStates({ t, findings }: { t: Translator; findings: Finding[] }): VNode {
  return (
    <>
      {findings.map((finding) => (
        <p class="other-state">{t('field', { name: t('alsoSeenAs'), value: statePhrase(t, finding) })}</p>
      ))}
    </>
  );
}
