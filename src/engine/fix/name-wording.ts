import type { Diff } from '../model/explanation';

// How a proposed name is worded.

/** Left over from a name, these alone are no context worth keeping. */
const ARTICLES = /^(the|an?|de[rnms]|die|das|eine?[rnms]?|l[ae]s?|une?|el|los|una|[をのにはが])$/i;
/** Separators, and a Japanese particle that joined the context to the label. */
const LOOSE_ENDS = /^[\s,.:;|/–—、。-]+|[\s,:;|/–—、-]+$|(?<=.)[をのにはがへ]$/g;
const JAPANESE_OR_CHINESE = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]$/u;

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

const bareLetters = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** What the name says beyond the label's words. A word that differs from one of them only by an accent or hyphen says nothing more. */
export function contextOf({ visibleLabel, accessibleName }: Diff): string {
  const missing = visibleLabel.filter(({ state }) => state === 'missing').map(({ text }) => text);
  const nearMisses = new Set([...missing, ...missing.flatMap((text) => text.split(' '))].map(bareLetters));
  const rest = accessibleName.filter(({ state }) => state !== 'matched' && state !== 'moved').map(({ text }) => text);
  const words = rest
    .join('')
    .split(' ')
    .filter((word) => !nearMisses.has(bareLetters(word)));
  const context = tidy(words.join(' ')).replace(LOOSE_ENDS, '');
  return /[\p{L}\p{N}]/u.test(context) && !ARTICLES.test(context) ? context : '';
}

export function labelFirst(label: string, context: string): string {
  if (!context) return label;
  if (JAPANESE_OR_CHINESE.test(label)) return `${label}：${context}`;
  return `${label}${/[.:!?…]$/.test(label) ? '' : ':'} ${context}`;
}
