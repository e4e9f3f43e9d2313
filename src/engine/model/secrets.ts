import type { Unscanned } from './report';

// Addresses are stored and exported, so whatever in them may be a secret is taken out.

const SECRET_NAME =
  /token|secret|passw|pwd|passcode|passphrase|credential|signature|session|sessid|jwt|nonce|csrf|xsrf|saml|assertion|verifier|authcode|apikey|authori[sz]ation|(^|[^a-z])(auth|sig|sid|otp|pin|pass|hmac)($|[^a-z])/;
/** Often a secret, but as often what tells one page from the next: `?state=CA`, `?productCode=A1`. */
const DOUBTFUL_NAME = /ticket|key($|[^a-z])|(^|[^a-z])(code|state)($|[^a-z])/;
const PARAMETER = /([?&#])([^=?&#;]+)=([^&#]*)/g;
const PATH_PARAMETER = /(;)([^=?&#;]+)=([^?&#;]*)/g;
const CREDENTIALS = /^(\s*(?:[a-z][a-z\d+.-]*:)?\/\/)[^/?#]*@/i;
const LONGEST_DATA_URL = 40;

const wordsOf = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();

/** A JSON Web Token, or a long run of mixed letters and digits such as a key has. */
function looksLikeToken(value: string): boolean {
  return (
    value.startsWith('eyJ') || !!value.match(/[a-z\d+=]{32,}/gi)?.some((run) => /\d/.test(run) && /[a-z]/i.test(run))
  );
}

/** A value may be a URL itself, encoded once or more: `next=%2Freset%3Ftoken%3D…`. */
function nestsSecret(value: string): boolean {
  const decoded = value.replace(/%(?:25){0,3}(2[36F]|3[ABDF]|40)/gi, (_, hex: string) =>
    String.fromCodePoint(Number.parseInt(hex, 16)),
  );
  const names = [...decoded.matchAll(/[?&#;]([^=?&#;]+)=/g)].map(([, name = '']) => wordsOf(name));
  return CREDENTIALS.test(decoded) || names.some((name) => SECRET_NAME.test(name) || DOUBTFUL_NAME.test(name));
}

/** `doubtfulValues` were dropped although they may be no secret. */
export function redact(url: string): { redacted: string; doubtfulValues: string[] } {
  const doubtfulValues: string[] = [];
  if (/^data:/i.test(url) && url.length > LONGEST_DATA_URL) {
    return { redacted: `${url.slice(0, url.indexOf(',') + 1).slice(0, LONGEST_DATA_URL)}…`, doubtfulValues };
  }
  const empty = (parameter: string, separator: string, name: string, value: string): string => {
    const isSecret = SECRET_NAME.test(wordsOf(name)) || nestsSecret(value);
    const isDoubtful = !isSecret && value !== '' && (DOUBTFUL_NAME.test(wordsOf(name)) || looksLikeToken(value));
    if (isDoubtful) doubtfulValues.push(value);
    return isSecret || isDoubtful ? `${separator}${name}=` : parameter;
  };
  return {
    redacted: url.replace(CREDENTIALS, '$1').replace(PARAMETER, empty).replace(PATH_PARAMETER, empty),
    doubtfulValues,
  };
}

/** A URL, absolute or relative, without its credentials and without the values of token-like parameters. */
export const withoutSecrets = (url: string): string => redact(url).redacted;

export function framesWithoutSecrets(frames: Unscanned[]): Unscanned[] {
  return frames.map((frame) => ({ ...frame, url: withoutSecrets(frame.url) }));
}
