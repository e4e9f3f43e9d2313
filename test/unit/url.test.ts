import { expect, test } from 'vitest';
import { originOf, ownTitle, pageAddress } from '../../src/audit/page-address';
import { withoutSecrets } from '../../src/engine/model/secrets';

test.each([
  ['https://ann:s3cret@shop.example/cart', 'https://shop.example/cart'],
  ['https://shop.example/?access_token=abc&page=2', 'https://shop.example/?access_token=&page=2'],
  ['https://shop.example/?apiKey=abc&X-Amz-Signature=abc', 'https://shop.example/?apiKey=&X-Amz-Signature='],
  ['https://shop.example/cb?code=abc&state=xyz#id_token=abc', 'https://shop.example/cb?code=&state=#id_token='],
  ['https://shop.example/a;jsessionid=ABC?b=1', 'https://shop.example/a;jsessionid=?b=1'],
  ['https://shop.example/?t=eyJhbGciOi.e30.abc', 'https://shop.example/?t='],
  ['https://shop.example/?r=0123456789abcdef0123456789abcdef', 'https://shop.example/?r='],
  ['https://shop.example/login?next=%2Freset%3Ftoken%3Dabc', 'https://shop.example/login?next='],
  ['https://shop.example/login?next=/reset?token=abc', 'https://shop.example/login?next='],
  ['/?oauth_verifier=a&authcode=a&passphrase=a&privatekey=a', '/?oauth_verifier=&authcode=&passphrase=&privatekey='],
  ['/?password=ab;cd&page=2', '/?password=&page=2'],
  ['/reset?user%5Bpassword%5D=abc', '/reset?user%5Bpassword%5D='],
  ['data:text/html,<input value="a long and private value">', 'data:text/html,…'],
])('%s is stored as %s', (url, stored) => {
  expect(withoutSecrets(url)).toBe(stored);
});

test.each([
  'https://shop.example/search?keyword=tea&author=ann&postcode=N1&page=2',
  'https://shop.example/@ann?next=%2Fcart',
  'https://shop.example/?to=ann@shop.example',
])('%s is stored as it is', (url) => expect(withoutSecrets(url)).toBe(url));

test('a fragment makes another page only where it is a route', () => {
  expect(['#reviews', '#/cart', '#!cart'].map((fragment) => pageAddress(`https://shop.example/${fragment}`))).toEqual([
    'https://shop.example/',
    'https://shop.example/#/cart',
    'https://shop.example/#!cart',
  ]);
});

test('local files share one origin', () => {
  expect(['https://shop.example:8443/a', 'file:///a.html'].map(originOf)).toEqual([
    'https://shop.example:8443',
    'file:',
  ]);
});

test('pages that differ in a doubtful value stay apart, and a new token is the same page', () => {
  const addresses = ['state=CA', 'state=NY', 'token=a', 'token=b'].map((query) =>
    pageAddress(`https://shop.example/?${query}`),
  );
  expect(new Set(addresses).size).toBe(3);
  expect(addresses[0]).toMatch(/^https:\/\/shop\.example\/\?state=#~[\da-f]{4}$/);
  expect(addresses.map(pageAddress)).toEqual(addresses);
});

test.each([
  ['shop.example/a?token=abc', ''],
  ['Data: quarterly figures for the northern region 2026', 'Data: quarterly figures for the northern region 2026'],
  ['shop.example – Basket', 'shop.example – Basket'],
])('the title %s is stored as %s', (title, stored) => {
  expect(ownTitle(title, 'https://shop.example/a?token=abc')).toBe(stored);
});
