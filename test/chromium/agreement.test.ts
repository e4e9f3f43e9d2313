import { expect, test } from 'vitest';
import { disagreementsIn } from '../../scripts/agreement/comparison';
import { compareLayouts } from '../../scripts/agreement/layouts';
import { compareNames, NOT_NAMED_BY_ARIA } from '../../scripts/agreement/names';
import { useChromium } from '../support/chromium';

const chromium = useChromium();

test('generated names have the words of the accessibility tree', async () => {
  const { aria, native } = await compareNames(chromium, 1, 350);
  expect(aria.filter((sample) => sample.chromium !== NOT_NAMED_BY_ARIA).length).toBeGreaterThan(240);
  expect(native.filter((sample) => /^[cw]\d/.test(sample.chromium)).length).toBeGreaterThan(240);
  expect([disagreementsIn(aria), disagreementsIn(native)]).toEqual([[], []]);
});

test('generated layouts have a visible label exactly when its text colours pixels', async () => {
  const layouts = await compareLayouts(chromium, 1, 75);
  const visible = layouts.filter((sample) => sample.chromium === 'visible').length;
  expect(Math.min(visible, layouts.length - visible)).toBeGreaterThan(20);
  expect(disagreementsIn(layouts)).toEqual([]);
});
