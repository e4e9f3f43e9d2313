import { test } from 'vitest';
import { CASES, expectAsSpecifiedWithSteps } from '../support/cases';
import { useChromium } from '../support/chromium';

const chromium = useChromium();

test.each(CASES)('$group: $id', async (testCase) => {
  expectAsSpecifiedWithSteps(await chromium.scan(testCase), testCase);
});
