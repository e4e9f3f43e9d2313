import type { ComponentChildren, VNode } from 'preact';
import type { MessageKey } from '../../i18n/catalogue';
import type { Translator } from '../../i18n/translator';

export type Pair = [name: MessageKey, value: ComponentChildren];

/** Names and values. A pair without a value is left out. */
export function Pairs({ t, pairs }: { t: Translator; pairs: Pair[] }): VNode {
  return (
    <dl class="pairs">
      {pairs.map(
        ([name, value]) =>
          value && (
            <>
              <dt>{t(name)}</dt>
              <dd>{value}</dd>
            </>
          ),
      )}
    </dl>
  );
}
