import type { VNode } from 'preact';
import type { Fix } from '../../engine/model/fix';
import { fixSentence } from '../../i18n/phrases';
import type { Translator } from '../../i18n/translator';

export function FixMarkup({ t, fix }: { t: Translator; fix: Fix }): VNode {
  return (
    <>
      <p>{fixSentence(t, fix)}</p>
      <dl class="pairs">
        <dt>{t('fixBefore')}</dt>
        <dd>
          <code class="block">{fix.before}</code>
        </dd>
        <dt>{t('fixAfter')}</dt>
        <dd>
          <code class="block proposed">{fix.after}</code>
        </dd>
      </dl>
    </>
  );
}
