import { test } from 'vitest';
import { CASES, expectAsSpecifiedWithSteps } from '../support/cases';
import { useFirefox } from '../support/firefox';

// Keeping every case for the back button slows the later ones down.
const firefox = useFirefox({ extraPrefsFirefox: { 'browser.sessionhistory.max_total_viewers': 0 } });

test.each(CASES)('$group: $id', async (testCase) => {
  expectAsSpecifiedWithSteps(await firefox.scan(testCase), testCase);
});
