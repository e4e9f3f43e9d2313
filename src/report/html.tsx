import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { componentsOf, type Component } from '../audit/components';
import { allReviewed, isNoteworthy, isUnfixed, totalOf, type ReviewedFinding } from '../audit/review';
import {
  countsSentence,
  formatTime,
  roundSentence,
  statePhrase,
  statusesSentence,
  widthsPhrase,
} from '../i18n/phrases';
import { browsersOf, CRITERION_URL, hasRetest, widthsOf, type ExportDocument } from './document';
import { ComponentSection, Places } from './html-component';
import reportStyles from './html.css?inline';
import { DiffLegend } from './markup/diff-text';
import { Pairs, type Pair } from './markup/pairs';
import sharedStyles from './markup/shared.css?inline';
import { ComponentsTable, PagesTable, RetestTable, UnscannedList } from './markup/summary';
import { picturesOf } from './pictures';

/** The file can load nothing and run nothing, whatever a page managed to put into it. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function Facts({ document, controls }: { document: ExportDocument; controls: number }): VNode {
  const { t, audit, pages, exportedAt, version } = document;
  const facts: Pair[] = [
    ['criterion', <a href={CRITERION_URL}>{t('criterionName')}</a>],
    ['reportScope', t('reportScopeValue', { pages: pages.length, controls })],
    ['auditor', audit.auditor && <bdi>{audit.auditor}</bdi>],
    ['reportDate', formatTime(t, exportedAt)],
    ['reportBrowser', browsersOf(document).join(', ')],
    ['reportWidths', widthsPhrase(t, widthsOf(document))],
    ['reportTool', `Label in Name ${version}`],
  ];
  return <Pairs t={t} pairs={facts} />;
}

function Summary({ document, components }: { document: ExportDocument; components: Component[] }): VNode {
  const { t, audit, pages } = document;
  const retested = pages.filter(({ isRetested }) => isRetested);
  const repeated = components
    .filter(({ instances }) => instances.length > 1)
    .map(({ first, instances }) => ({
      ...first.finding,
      outcome: first.outcome,
      count: instances.length,
      pages: new Set(instances.map(({ url }) => url)).size,
    }));
  return (
    <>
      <h2>{t('reportSummary')}</h2>
      <p class="lead">{countsSentence(t, totalOf(pages).counts)}</p>
      {hasRetest(document) && (
        <p>
          {roundSentence(t, audit, pages)} {statusesSentence(t, pages)}
        </p>
      )}
      <p>
        {t('ruleExplained')} {t('impactSentence')}
      </p>
      <PagesTable t={t} pages={pages} />
      <div class="meanings">
        <Pairs
          t={t}
          pairs={[...new Set(pages.map(({ conclusion }) => conclusion))].map((conclusion) => [
            `conclusion_${conclusion}`,
            t(`means_${conclusion}`),
          ])}
        />
      </div>
      {hasRetest(document) && retested.length > 0 && <RetestTable t={t} pages={retested} />}
      {repeated.length > 0 && <ComponentsTable t={t} components={repeated} />}
    </>
  );
}

function Fixed({ document, findings }: { document: ExportDocument; findings: ReviewedFinding[] }): VNode {
  const { t } = document;
  return (
    <>
      <h2>{t('status_fixed')}</h2>
      <p>{t('fixedListExplained')}</p>
      {componentsOf(findings).map((component) => (
        <div class="fixed">
          {!component.hasOtherWords && <b>{statePhrase(t, component.first.finding)}</b>}
          <Places document={document} component={{ ...component, isNoteShared: false }} pictures={new Map()} />
        </div>
      ))}
    </>
  );
}

function Report({ document }: { document: ExportDocument }): VNode {
  const { t, audit, pages } = document;
  const findings = allReviewed(pages);
  const unfixed = findings.filter(isUnfixed);
  const fixed = findings.filter((reviewed) => !isUnfixed(reviewed));
  const components = componentsOf(unfixed.filter(isNoteworthy));
  const pictures = picturesOf(document);
  const unscanned = pages.flatMap((page) => page.unscanned);
  const unadvised = pages.filter(({ hasAdvisories }) => !hasAdvisories).length;
  return (
    <main>
      <p class="kicker">{t('reportTitle')}</p>
      <h1 dir="auto">{audit.name}</h1>
      <Facts document={document} controls={findings.length} />
      <Summary document={document} components={components} />

      <h2>{t('tabFindings')}</h2>
      {components.length === 0 ? (
        <p>{t('reportNone')}</p>
      ) : (
        <DiffLegend t={t} states={['matched', 'missing', 'moved', 'between', 'ignored']} />
      )}
      {components.map((component, index) => (
        <ComponentSection document={document} component={component} pictures={pictures} number={index + 1} />
      ))}
      {fixed.length > 0 && <Fixed document={document} findings={fixed} />}

      <h2>{t('notTested')}</h2>
      <p>{t('notTestedCriterion')}</p>
      {unadvised > 0 && <p>{t('pagesWithoutAdvisories', { count: unadvised })}</p>}
      {unscanned.length > 0 && <UnscannedList t={t} frames={unscanned} />}
    </main>
  );
}

export function toHtml(document: ExportDocument): string {
  const { t, audit } = document;
  return `<!doctype html>\n${renderToString(
    <html lang={t.locale}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${audit.name} – ${t('reportTitle')}`}</title>
        <style dangerouslySetInnerHTML={{ __html: sharedStyles + reportStyles }} />
      </head>
      <body>
        <Report document={document} />
      </body>
    </html>,
  )}\n`;
}
