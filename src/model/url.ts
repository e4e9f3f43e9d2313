const SECRET_WORDS =
  /token|secret|passw|pwd|passcode|credential|signature|session|sessid|jwt|nonce|csrf|xsrf|saml|assertion|ticket|apikey|accesskey|authori[sz]ation|(^|[^a-z])(auth|key|code|sig|sid|otp|pin|pass|state|hmac)($|[^a-z])/;
/** A JSON Web Token, or a long run of mixed letters and digits such as a key has. */
const SECRET_VALUE = /^eyJ[\w-]+\.|(?=[\w+/=]*\d)(?=[\w+/=]*[a-z])[a-z\d+=]{32}/i;
const PARAMETER = /([?&#])([^=?&#;]+)=([^&#;]*)/g;
const PATH_PARAMETER = /(;)([^=?&#;]+)=([^?&#;]*)/g;
const LONGEST_DATA_URL = 40;

const splitCamelCase = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();

/** A value may be a URL itself, encoded once or more: `next=%2Freset%3Ftoken%3D…`. */
function holdsSecret(value: string): boolean {
  const decoded = value.replace(/%(?:25)*(2[36F]|3[ABDF]|40)/gi, (_, hex: string) =>
    String.fromCodePoint(Number.parseInt(hex, 16)),
  );
  return SECRET_VALUE.test(value) || (/[=@]/.test(decoded) && withoutSecrets(decoded) !== decoded);
}

/** A URL, absolute or relative, without its credentials and without the values of token-like parameters. */
export function withoutSecrets(url: string): string {
  if (/^data:/i.test(url))
    return url.length > LONGEST_DATA_URL ? `${url.slice(0, url.indexOf(',') + 1).slice(0, LONGEST_DATA_URL)}…` : url;
  return url
    .replace(/^(\s*(?:[a-z][a-z\d+.-]*:)?\/\/)[^/?#]*@/i, '$1')
    .replace(PARAMETER, emptyIfSecret)
    .replace(PATH_PARAMETER, emptyIfSecret);
}

function emptyIfSecret(parameter: string, separator: string, name: string, value: string): string {
  return SECRET_WORDS.test(splitCamelCase(name)) || holdsSecret(value) ? `${separator}${name}=` : parameter;
}

/** The address under which a page is stored: a fragment counts only where it is a route. */
export function pageAddress(url: string): string {
  return withoutSecrets(url.replace(/#(?![/!]).*$/, ''));
}

/** Verdicts apply across an origin. Local files have none, so they share one. */
export function originOf(url: string): string {
  const origin = URL.parse(url)?.origin ?? 'null';
  return origin === 'null' ? url.slice(0, url.indexOf(':') + 1) : origin;
}
