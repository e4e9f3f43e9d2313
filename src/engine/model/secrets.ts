import type { Unscanned } from './report';

// Addresses are stored and exported, so whatever in them may be a secret is taken out.

export interface Secret {
  value: string;
  /** A password or short code, which could be found by trying. */
  isGuessable: boolean;
}

const PASSWORD_NAME = /passw|pwd|passcode|passphrase|authcode|(^|[^a-z])(pw|psw|t?otp|pin|pass|mfa|2fa)($|[^a-z])/;
const TOKEN_NAME =
  /token|secret|credential|signature|session|sessid|jwt|nonce|csrf|xsrf|saml|assertion|verifier|authori[sz]ation|ticket|invit|key($|[^a-z])|(^|[^a-z])(auth|sig|sid|hmac|code|state)($|[^a-z])/;
/** What follows such a word in a path is a token, unless it is a word too. */
const BEFORE_TOKEN = /(^|[-_])(reset|invit|verif|confirm|activat|token|magic|otp|recover|unsubscribe)/i;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
/** One of the parts of a slug or a product's name: "bread", "iPhone15", "2024", "256GB", "SKU12". */
const WORD = /^([a-z]?(?:[A-Z]?[a-z]{2,}(?![a-z]))+[A-Z]{0,4}\d{0,4}|\d+[a-zA-Z]{0,3}|[A-Z]{1,12}\d{0,8}|[a-z]\d*)$/;
const SHORTEST_TOKEN = 14;
const CREDENTIALS = /^(\s*(?:[a-z][a-z\d+.-]*:)?\/\/)[^/?#]*@/i;
const ORIGIN = /^\s*(?:[a-z][a-z\d+.-]*:)?\/\/[^/?#]*/i;
/** A parameter of the query or fragment, one of the path, or a segment. */
const PART = /([?&#][^=?&#;/]+=)([^&#]*)|(;[^=?&#;/]+=)([^?&#;]*)|(^|[/?&#])([^/?&#;]+)/g;
const LONGEST_DATA_URL = 40;

const wordsOf = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
const isSecretName = (name: string): boolean => PASSWORD_NAME.test(wordsOf(name)) || TOKEN_NAME.test(wordsOf(name));

/** A value may be a URL itself, encoded once or more: `next=%2Freset%3Ftoken%3D…`. */
const decoded = (value: string): string =>
  value.replace(/%(?:25){0,3}([\da-f]{2})/gi, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)));

function isWord(part: string): boolean {
  const humps = part.match(/[A-Z][a-z]/g)?.length ?? 1;
  return part.length <= 40 && WORD.test(part) && (humps < 3 || part.length / humps > 3.5);
}

/** A JSON Web Token, a UUID, or a run of letters and digits that is for a good part no words. */
function looksLikeToken(value: string): boolean {
  const isRandom = (run: string): boolean => {
    const parts = run.split(/[-_+.=]/);
    const noise = parts.filter((part) => !isWord(part)).join('');
    const plain = parts.filter((part) => /^([A-Z]?[a-z]{3,}|\d{2,})$/.test(part)).join('');
    // A part of a token may pass for a word by chance, but seldom for a plain one.
    const isMostlyOdd =
      noise.length >= 5 && plain.length < run.length / 3 && /[A-Z]/.test(noise) && /[a-z]/.test(noise);
    return noise.length >= SHORTEST_TOKEN || isMostlyOdd;
  };
  return /(^|[/=])eyJ/.test(value) || UUID.test(value) || !!value.match(/[\w+.=-]{16,}/g)?.some(isRandom);
}

function isSecretSegment(segment: string, previous = ''): boolean {
  const isAnnounced = BEFORE_TOKEN.test(previous) && /^[\w.%=+-]{4,}$/.test(segment) && /\d|.[A-Z]{2}/.test(segment);
  return isAnnounced || looksLikeToken(decoded(segment));
}

function holdsSecret(value: string): boolean {
  const plain = decoded(value);
  const names = [...plain.matchAll(/[?&#;]([^=?&#;]+)=/g)].map(([, name = '']) => name);
  const segments = plain.split('/');
  return (
    CREDENTIALS.test(plain) ||
    names.some(isSecretName) ||
    segments.some((segment, index) => isSecretSegment(segment, segments[index - 1])) ||
    // Base64 has slashes of its own.
    (/^[a-z\d+/]+=+$/i.test(plain) && looksLikeToken(segments.join('')))
  );
}

/** A URL, absolute or relative, without its credentials, and with a stand-in for each other secret. */
export function replaceSecrets(url: string, standIn: (secret: Secret) => string): string {
  if (/^data:/i.test(url) && url.length > LONGEST_DATA_URL)
    return `${url.slice(0, url.indexOf(',') + 1).slice(0, LONGEST_DATA_URL)}…`;
  const anonymous = url.replace(CREDENTIALS, '$1');
  const origin = ORIGIN.exec(anonymous)?.[0] ?? '';
  let previous = '';
  const replace = (part: string, ...groups: (string | undefined)[]): string => {
    const [start = '', value = ''] = groups.slice(0, 6).filter((group) => group !== undefined);
    const name = start.endsWith('=') ? start.slice(1, -1) : undefined;
    const isSecret = name ? isSecretName(name) || holdsSecret(value) : isSecretSegment(value, previous);
    previous = value;
    if (!isSecret || !value) return part;
    const isShortCode = /^\d{4,8}$/.test(value) && (!name || /^(code|token)$|verif|confirm|sms/i.test(name));
    return start + standIn({ value, isGuessable: isShortCode || PASSWORD_NAME.test(wordsOf(name ?? '')) });
  };
  return origin + anonymous.slice(origin.length).replace(PART, replace);
}

export const withoutSecrets = (url: string): string => replaceSecrets(url, () => '…');

export function framesWithoutSecrets(frames: Unscanned[]): Unscanned[] {
  return frames.map((frame) => ({ ...frame, url: withoutSecrets(frame.url) }));
}

const TRACKING = /^(utm_\w+|gclid|fbclid|msclkid|dclid|[gw]braid|gad_source|mc_[ce]id|_ga|_gl)(=|$)/i;

/** Without the parameters that only say how a visitor came. */
export function withoutTracking(url: string): string {
  return url.replace(/\?([^#]*)/g, (_, query: string) => {
    const kept = query.split('&').filter((parameter) => parameter && !TRACKING.test(parameter));
    return kept.length > 0 ? `?${kept.join('&')}` : '';
  });
}
