import { test } from 'vitest';
import { CASES, expectAsSpecified } from '../support/cases';
import { useChromium } from '../support/chromium';

const chromium = useChromium();

test.each(CASES)('$group: $id', async (testCase) => {
  expectAsSpecified(await chromium.scan(testCase), testCase);
});
