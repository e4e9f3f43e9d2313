import { test } from 'vitest';
import { CASES, expectAsSpecifiedWithSteps } from '../support/cases';
import { useFirefox } from '../support/firefox';

const firefox = useFirefox({
  extraPrefsFirefox: {
    // Keeping every case for the back button slows the later ones down.
    'browser.sessionhistory.max_total_viewers': 0,
    // Off by default, when a page's reference targets have no effect at all.
    'dom.shadowdom.referenceTarget.enabled': true,
  },
});

test.each(CASES)('$group: $id', async (testCase) => {
  expectAsSpecifiedWithSteps(await firefox.scan(testCase), testCase);
});
