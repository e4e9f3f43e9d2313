import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium';

// Over seeded edits of whole pages, a retest knows each control again, and calls fixed exactly what was fixed.

const chromium = useChromium();

const REAL_PAGES = '../shared/real-pages';
const EVERY = Number(process.env.EVERY_NTH_PAGE ?? 13);
const real = existsSync(REAL_PAGES) ? readdirSync(REAL_PAGES).filter((name) => name.endsWith('.br')) : [];
const PAGES = ['demo', ...real.filter((_, index) => index % EVERY === 0)];
const sourceOf = (name: string) =>
  name === 'demo'
    ? readFileSync('scripts/demo/demo.html', 'utf8')
    : brotliDecompressSync(readFileSync(`${REAL_PAGES}/${name}`)).toString();

const EDITS = ['wrap', 'banner', 'reorder', 'rerender', 'rename', 'fix', 'remove'] as const;
type Edit = [kind: (typeof EDITS)[number], pick: number];

/** Runs in the page. It picks plain links and buttons, and gives their indexes among all. */
function pickControls(picks: number[]) {
  const all = [...document.querySelectorAll<HTMLElement>('a[href],button')];
  const plain = all.filter(
    (control) =>
      control.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !control.matches('[aria-label],[aria-labelledby],:has(*)') &&
      /^\p{L}[\p{L} ]{3,30}$/u.test(control.innerText),
  );
  return [...new Set(picks.flatMap((pick) => plain[pick % plain.length] ?? []))].map((control) => all.indexOf(control));
}

/** Runs in the page. It gives those controls a wrong name, then edits them, and says what each should come to. */
function editPage(indexes: number[], edits: Edit[]) {
  const all = document.querySelectorAll<HTMLElement>('a[href],button');
  const chosen = indexes.map((index) => all[index]!);
  const expected: Record<string, string> = {};
  for (const [index, control] of chosen.entries()) {
    control.ariaLabel = `Zq${'x'.repeat(index)}`;
    expected[control.ariaLabel] = 'stillThere';
  }
  const names = Object.keys(expected);
  for (const [kind, pick] of edits) {
    const index = pick % chosen.length;
    const [control, name] = [chosen[index], names[index]!];
    if (!control?.isConnected || expected[name] !== 'stillThere') continue;
    const item = control.closest('li');
    if (kind === 'wrap')
      control
        .parentElement!.insertBefore(
          Object.assign(document.createElement('span'), { style: 'display:contents' }),
          control,
        )
        .append(control);
    if (kind === 'banner')
      document.body.insertAdjacentHTML('afterbegin', '<div><h2>Winter sale</h2><a href="/sale">See offers</a></div>');
    if (kind === 'reorder') item?.parentElement!.prepend(item);
    if (kind === 'rerender') control.replaceWith((chosen[index] = control.cloneNode(true) as HTMLElement));
    if (kind === 'rename') control.ariaLabel = `${name} again`;
    if (kind === 'fix') control.removeAttribute('aria-label');
    if (kind === 'remove') control.remove();
    expected[name] = { fix: 'fixed', remove: 'notSeen' }[kind as string] ?? 'stillThere';
  }
  return expected;
}

test.each(PAGES)('%s', async (name) => {
  const { extension, page } = chromium;
  const arbitrary = fc.tuple(
    fc.array(fc.noBias(fc.nat(9999)), { minLength: 12, maxLength: 12 }),
    fc.array(fc.noBias(fc.tuple(fc.constantFrom(...EDITS), fc.nat(999))), { minLength: 14, maxLength: 14 }),
  );
  const [[picks, edits]] = fc.sample(arbitrary, {
    seed: real.indexOf(name) + Number(process.env.SEED ?? 253),
    numRuns: 1,
  }) as [[number[], Edit[]]];
  const url = chromium.site.publish({ document: sourceOf(name) });
  await page.goto('about:blank');
  await extension.send(page, 'createAudit', { name: 'Edits' });
  const auditId = (await extension.send(page, 'library')).activeAuditId!;
  await page.goto(url);
  const indexes = await page.evaluate(pickControls, picks);
  async function scanAfter(made: Edit[]) {
    await page.goto(url);
    const expected = await page.evaluate(editPage, indexes, made);
    const { findings } = await extension.send(page, 'scan');
    return {
      expected,
      failing: findings
        .filter(({ outcome }) => outcome !== 'pass')
        .map(({ accessibleName }) => accessibleName.replace(' again', '')),
    };
  }
  const first = await scanAfter([]);
  await extension.send(page, 'startRetest', { auditId });
  const { expected, failing } = await scanAfter(edits);
  const { findings } = await extension.send(page, 'pageFindings', { auditId, url, count: 10_000 });
  const got = findings
    .filter(({ finding }) => finding.accessibleName.startsWith('Zq') && finding.nameMechanism === 'aria-label')
    .map(({ finding, status }) => `${finding.accessibleName.replace(' again', '')} ${status}`);
  // An edit may move a control out of sight or into it.
  const wanted = Object.entries(expected).flatMap(([wrongName, status]) => {
    if (!first.failing.includes(wrongName)) return failing.includes(wrongName) ? `${wrongName} new` : [];
    return `${wrongName} ${status === 'stillThere' && !failing.includes(wrongName) ? 'notSeen' : status}`;
  });
  expect(got.toSorted()).toEqual(wanted.toSorted());
  expect(
    findings.filter(({ finding, status }) => !finding.accessibleName.startsWith('Zq') && status === 'fixed'),
  ).toEqual([]);
});
