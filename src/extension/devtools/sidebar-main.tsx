import { effect, signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import browser from 'webextension-polyfill';
import { PageControls } from '../../audit/match/places';
import { rulingLookup } from '../../audit/verdict';
import type { Details } from '../../engine/model/details';
import { isAtIssue, type Finding } from '../../engine/model/finding';
import { listOf, type Report } from '../../engine/model/report';
import { unscannedSentence } from '../../i18n/phrases';
import { connectBackend } from '../messages/backend';
import { problemData, type ProblemData } from '../messages/problem';
import { Comparison } from '../ui/components/comparison';
import { OutcomeChip } from '../ui/components/outcome';
import { problemSentence } from '../ui/problem-sentence';
import { openStore } from '../ui/state/start';
import { selectedSubtree } from './selection';
import { followDevToolsTheme } from './theme';
import '../../report/markup/shared.css';
import '../ui/styles/base.css';
import '../ui/styles/findings.css';
import './panel.css';

followDevToolsTheme();
const backend = connectBackend(browser.devtools.inspectedWindow.tabId, 'panel');
const store = await openStore(backend);
const answer = signal<(Report & { address: string; finding?: Finding; details?: Details }) | ProblemData | undefined>(
  undefined,
);
let latest = 0;

/** The pane stays loaded behind other tabs of the sidebar, where it has no size and must scan nothing. */
async function check(): Promise<void> {
  if (innerWidth === 0) return;
  const request = ++latest;
  const result = await selectedSubtree()
    .then((subtree) => backend.send('scan', { advisories: true, within: { ...subtree, isSingle: true } }))
    .then(async (report) => {
      const finding = listOf(report).find(isAtIssue) ?? report.findings[0];
      const details = finding && (await backend.send('describe', { findings: [finding] }))[finding.id];
      return { ...report, address: finding ? await backend.send('storedAddress', {}) : '', finding, details };
    })
    .catch(problemData);
  if (request === latest) answer.value = result;
}

function SelectedControl(): VNode | null {
  const t = store.translator.value;
  const result = answer.value;
  if (!result) return null;
  if ('code' in result) return <p class="hint">{problemSentence(t, result)}</p>;
  const { finding, details } = result;
  const [leftOut] = result.unscanned;
  if (!finding) return <p class="hint">{leftOut ? unscannedSentence(t, leftOut.reason) : t('sidebarOutOfScope')}</p>;
  const page = new PageControls([result.address], () => [[{ finding, details }]]);
  const decision = rulingLookup(store.verdicts.value, page)(0, finding)?.decision;
  return (
    <>
      <OutcomeChip t={t} outcome={finding.outcome} />{' '}
      {decision && <span class={`chip ${decision}`}>{t(`verdict_${decision}`)}</span>}
      <Comparison t={t} finding={finding} details={details} />
    </>
  );
}

effect(() => {
  document.documentElement.lang = store.translator.value.locale;
});
render(
  <main class="sidebar" aria-live="polite">
    <h1 class="visually-hidden">Label in Name</h1>
    <div>
      <SelectedControl />
    </div>
  </main>,
  document.body,
);
browser.devtools.panels.elements.onSelectionChanged.addListener(() => void check());
window.addEventListener('resize', () => void check());
await check();
