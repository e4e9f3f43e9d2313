import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import {
  allReviewed,
  componentsOf,
  countOpen,
  isNoteworthy,
  isUnfixed,
  repeatedComponents,
  type ReviewedFinding,
} from '../audit/review';
import { countsSentence, formatTime, labelPhrase } from '../i18n/phrases';
import { CRITERION_URL, type ExportDocument } from './document';
import { ComponentSection } from './html-component';
import reportStyles from './html.css?inline';
import { DiffLegend } from './markup/diff-text';
import sharedStyles from './markup/shared.css?inline';
import { ComponentsTable, PagesTable, UnscannedList } from './markup/summary';

/** The file can load nothing and run nothing, whatever a page managed to put into it. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function Components({ document, findings }: { document: ExportDocument; findings: ReviewedFinding[] }): VNode {
  const components = componentsOf(findings.filter(isUnfixed).filter(isNoteworthy));
  if (components.length === 0) return <p>{document.t('reportNone')}</p>;
  return (
    <>
      <DiffLegend t={document.t} states={['matched', 'missing', 'moved', 'between', 'ignored']} />
      {components.map((component, index) => (
        <ComponentSection document={document} component={component} number={index + 1} />
      ))}
    </>
  );
}

function Report({ document }: { document: ExportDocument }): VNode {
  const { t, audit, pages, exportedAt, version } = document;
  const findings = allReviewed(pages);
  const repeated = repeatedComponents(findings);
  const fixed = componentsOf(findings.filter((reviewed) => !isUnfixed(reviewed)));
  const unscanned = pages.flatMap((page) => page.unscanned);
  const unadvised = pages.filter(({ hasAdvisories }) => !hasAdvisories).length;
  return (
    <main>
      <p class="kicker">{t('reportTitle')}</p>
      <h1 dir="auto">{audit.name}</h1>
      <dl class="pairs">
        <dt>{t('criterion')}</dt>
        <dd>
          <a href={CRITERION_URL}>{t('criterionName')}</a>
        </dd>
        <dt>{t('reportScope')}</dt>
        <dd>{t('reportScopeValue', { pages: pages.length, controls: findings.filter(isUnfixed).length })}</dd>
        <dt>{t('reportDate')}</dt>
        <dd>{formatTime(t, exportedAt)}</dd>
        <dt>{t('reportTool')}</dt>
        <dd>Label in Name {version}</dd>
      </dl>

      <h2>{t('reportSummary')}</h2>
      <p class="lead">{countsSentence(t, countOpen(findings))}</p>
      <p>
        {t('ruleExplained')} {t('impactSentence')}
      </p>
      <PagesTable t={t} pages={pages} />
      {repeated.length > 0 && <ComponentsTable t={t} components={repeated} />}

      <h2>{t('tabFindings')}</h2>
      <Components document={document} findings={findings} />

      {fixed.length > 0 && <h2>{t('status_fixed')}</h2>}
      {fixed.length > 0 && (
        <ul>
          {fixed.map(({ first, urls }) => (
            <li>
              <bdi>{labelPhrase(t, first.finding)}</bdi>
              <span class="url">{urls.join(', ')}</span>
            </li>
          ))}
        </ul>
      )}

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
