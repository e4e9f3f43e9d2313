/** "Chromium 156", "Microsoft Edge 141" or "Firefox 153". */
export function browserName(): string {
  const { userAgentData, userAgent } = navigator as Navigator & {
    userAgentData?: { brands: { brand: string; version: string }[] };
  };
  // Chromium lists its own name, the product's if that is another, and a made-up one.
  const brands = userAgentData?.brands.filter(({ brand }) => !/not.a.brand/i.test(brand)) ?? [];
  const own = brands.find(({ brand }) => brand !== 'Chromium') ?? brands[0];
  return own ? `${own.brand} ${own.version}` : (/(Firefox|Chrome)\/(\d+)/.exec(userAgent)?.slice(1).join(' ') ?? '');
}
