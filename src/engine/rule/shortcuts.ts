import type { Aside } from '../model/finding';

// Keys to press, as English, German, Spanish and French keyboards name them.

const MODIFIER = 'ctrl|control|strg|cmd|command|meta|super|win|alt|altgr|opt|option|shift|umschalt|maj|mayús';
const MODIFIER_SIGN = '[⌘⌥⇧⌃⎇]';
const NAMED_KEY =
  'f\\d\\d?|esc|escape|échap|enter|return|eingabe|entrée|intro|tab|space|leertaste|espace|espacio|backspace|del|delete|entf|suppr|supr|ins|insert|einfg|home|end|pgup|pgdn|pageup|pagedown|up|down|left|right|plus|minus';
const KEY = `(?:(?:${NAMED_KEY}|[a-z\\d])(?![a-zà-ÿ\\d])|[^\\sa-zà-ÿ\\d])`;

/**
 * A modifier with a key: "Ctrl+Shift+Z", "⌘K", "Ctrl K". The other modifiers are also words, so a space alone will not
 * do after them.
 */
const COMBINATION = new RegExp(
  `(?:\\b(?:${MODIFIER}) ?[+-] ?|${MODIFIER_SIGN} ?\\+? ?|\\b(?:ctrl|strg|cmd) (?:(?:shift|alt) )?){1,4}${KEY}`,
  'gi',
);
/** Keys whose names are no words, and so need no modifier to give them away. */
const LONE_KEY = /^(?:esc|f(?:[2-9]|1[0-2]))$/i;
const ONLY_KEYS = new RegExp(`^(?:${NAMED_KEY}|[a-z](?: [a-z])?)$`, 'i');

/** The keys that a label spells out, however they are marked up. */
export function writtenShortcutsIn(label: string): Aside[] {
  if (LONE_KEY.test(label.trim())) return [{ kind: 'shortcut', start: 0, end: label.length }];
  return [...label.matchAll(COMBINATION)].map(({ 0: text, index }) => ({
    kind: 'shortcut',
    start: index,
    end: index + text.length,
  }));
}

/** Whether a text could be a key without a modifier ("Del", "G I"). Only the place where it stands can confirm that. */
export const mayBeKeys = (text: string): boolean => ONLY_KEYS.test(text);
