import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { originOf, ownTitle, pageAddress } from '../../src/audit/page-address';
import { withoutSecrets } from '../../src/engine/model/secrets';

test.each([
  ['https://ann:s3cret@shop.example/cart', 'https://shop.example/cart'],
  ['https://shop.example/?access_token=abc&page=2', 'https://shop.example/?access_token=…&page=2'],
  ['https://shop.example/?apiKey=abc&X-Amz-Signature=abc', 'https://shop.example/?apiKey=…&X-Amz-Signature=…'],
  ['https://shop.example/cb?code=abc&state=xyz#id_token=abc', 'https://shop.example/cb?code=…&state=…#id_token=…'],
  ['https://shop.example/a;jsessionid=ABC?b=1', 'https://shop.example/a;jsessionid=…?b=1'],
  ['https://shop.example/?t=eyJhbGciOi.e30.abc', 'https://shop.example/?t=…'],
  ['https://shop.example/?r=0123456789abcdef0123456789abcdef', 'https://shop.example/?r=…'],
  ['https://shop.example/login?next=%2Freset%3Ftoken%3Dabc', 'https://shop.example/login?next=…'],
  ['https://shop.example/login?next=/reset?token=abc', 'https://shop.example/login?next=…'],
  [
    '/?oauth_verifier=a&authcode=a&passphrase=a&privatekey=a',
    '/?oauth_verifier=…&authcode=…&passphrase=…&privatekey=…',
  ],
  ['/?password=ab;cd&page=2', '/?password=…&page=2'],
  ['/reset?user%5Bpassword%5D=abc', '/reset?user%5Bpassword%5D=…'],
  ['data:text/html,<input value="a long and private value">', 'data:text/html,…'],
  ['/join?invite=3f2b8c1e-7a4d-4e9b-a1c5-0d6e8f7a9b2c', '/join?invite=…'],
  ['/join?i=3F2B8C1E-7A4D-4E9B-A1C5-0D6E8F7A9B2C', '/join?i=…'],
  ['/join?v=q8Zr-Xk2_Lm9TbW4-yH7_cN1', '/join?v=…'],
  ['/login?user=ann&pw=hunter2', '/login?user=ann&pw=…'],
  ['/#/reset/q8Zr-Xk2_Lm9TbW4-yH7_cN1/step', '/#/reset/…/step'],
  ['/#/reset/a81f3c', '/#/reset/…'],
  ['/verify/482913?next=%2Freset%2Fa81f3c', '/verify/…?next=…'],
  ['/share/3f2b8c1e-7a4d-4e9b-a1c5-0d6e8f7a9b2c/view', '/share/…/view'],
])('%s is stored as %s', (url, stored) => {
  expect(withoutSecrets(url)).toBe(stored);
});

test.each([
  'https://shop.example/search?keyword=tea&author=ann&postcode=N1&page=2',
  'https://shop.example/@ann?next=%2Fcart',
  'https://shop.example/?to=ann@shop.example',
  'https://shop.example/blog/how-to-bake-bread-in-2024-part-2#/reset/success',
  'https://shop.example/p/Apple-iPhone-15-Pro-Max-256GB/dp/B0CHX1W1XY?sort=PriceLowToHigh',
  'https://shop.example/wiki/Donaudampfschifffahrtsgesellschaft_(1829)?from=2027-01-02T10%3A00%3A00',
  'https://shop.example/%E6%97%A5%E6%9C%AC%E8%AA%9E%E3%81%AE%E3%83%9A%E3%83%BC%E3%82%B8/orders/100045678',
])('%s is stored as it is', (url) => expect(withoutSecrets(url)).toBe(url));

const markOf = async ({ value }: { value: string }) => createHash('sha256').update(value).digest('hex').slice(0, 8);

test.each([
  [16, 'base64url'],
  [24, 'base64url'],
  [32, 'base64url'],
  [16, 'hex'],
] as const)('no random token of %i bytes in %s is stored', (bytes, encoding) => {
  const tokens = Array.from({ length: 1000 }, (_, seed) =>
    createHash('sha256').update(`${seed}`).digest().toString(encoding, 0, bytes),
  );
  expect(tokens.filter((token) => withoutSecrets(`/a/${token}?v=${token}`) !== '/a/…?v=…')).toEqual([]);
});

test('tracking parameters make no new page', async () => {
  expect(await pageAddress('https://shop.example/?utm_source=a&q=tea&gclid=b&fbclid=c', markOf)).toBe(
    'https://shop.example/?q=tea',
  );
  expect(await pageAddress('https://shop.example/?utm_campaign=a#/cart', markOf)).toBe('https://shop.example/#/cart');
});

test('local files share one origin', () => {
  expect(['https://shop.example:8443/a', 'file:///a.html'].map(originOf)).toEqual([
    'https://shop.example:8443',
    'file:',
  ]);
});

test('pages that differ only in a dropped value stay apart, and a stored address stays as it is', async () => {
  const urls = ['?session=12', '?session=13', '?state=#~3fa2', '?state=#~3fa3', 'reset/a81f3c'].map(
    (rest) => `https://shop.example/${rest}`,
  );
  const addresses = await Promise.all(urls.map((url) => pageAddress(url, markOf)));
  expect(new Set(addresses).size).toBe(5);
  expect(addresses.filter((address) => !/[=/#]~[\da-f]{8}$/.test(address))).toEqual([]);
  expect(await Promise.all(addresses.map((address) => pageAddress(address, markOf)))).toEqual(addresses);
});

test.each([
  ['shop.example/a?token=abc', ''],
  ['Data: quarterly figures for the northern region 2026', 'Data: quarterly figures for the northern region 2026'],
  ['shop.example – Basket', 'shop.example – Basket'],
])('the title %s is stored as %s', (title, stored) => {
  expect(ownTitle(title, 'https://shop.example/a?token=abc')).toBe(stored);
});
