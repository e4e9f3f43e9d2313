import type { VNode } from 'preact';
import type { DiffPiece } from '../../engine/model/explanation';
import type { MessageKey } from '../../i18n/catalogue';
import type { Translator } from '../../i18n/translator';

interface Props {
  t: Translator;
  pieces: DiffPiece[];
  /** The page's language, so that its text is pronounced and drawn as it is there. */
  lang: string;
  /** What to say in place of an empty text. */
  ifEmpty: MessageKey;
}

function validLanguage(tag: string): string | undefined {
  return /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag) ? tag : undefined;
}

/** A label or name with its words marked by sign and line, and named for screen readers, so that colour is never needed. */
export function DiffText({ t, pieces, lang, ifEmpty }: Props): VNode {
  if (pieces.length === 0) return <i class="diff">{t(ifEmpty)}</i>;
  return (
    // The direction is taken from the page's text alone: the hidden words of ours are isolated from it.
    <bdi class="diff" lang={validLanguage(lang)}>
      {pieces.map(({ text, state }) =>
        state ? (
          <span class={`word ${state}`}>
            {text}
            <bdi class="visually-hidden" lang={t.locale}>{` (${t(`word_${state}`)}) `}</bdi>
          </span>
        ) : (
          text
        ),
      )}
    </bdi>
  );
}

export function DiffLegend({ t, states }: { t: Translator; states: NonNullable<DiffPiece['state']>[] }): VNode {
  return (
    <p class="legend" aria-hidden="true">
      {states.map((state) => (
        <span class={`word ${state}`}>{t(`word_${state}`)}</span>
      ))}
    </p>
  );
}
