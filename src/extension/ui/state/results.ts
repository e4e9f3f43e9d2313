import { batch, computed, effect, signal } from '@preact/signals';
import { identityOf } from '../../../audit/verdict';
import { frameIdOf, TOP_FRAME, type Retest } from '../../../engine/model/finding';
import type { Report, Unscanned, UnscannedReason } from '../../../engine/model/report';
import { ownTitle, pageAddress } from '../../../engine/model/secrets';
import type { Scope } from '../../../engine/model/subtree';
import type { Backend, Navigation } from '../../messages/requests';
import { SLOW_AFTER_MS, type Feedback } from './feedback';
import { collect, markGone, sightingOf, type Sighting } from './sightings';

export interface ScannedPage {
  url: string;
  title: string;
  scannedAt: string;
  unscanned: Unscanned[];
  unreadable?: UnscannedReason;
  /** Only the element selected in the Elements panel was scanned. */
  isScoped?: boolean;
}

export const scannedPage = ({ url, title, unscanned, unreadable }: Omit<ScannedPage, 'scannedAt'>): ScannedPage => ({
  url: pageAddress(url),
  title: ownTitle(title, url),
  scannedAt: new Date().toISOString(),
  unscanned,
  unreadable,
});

/** What the tab's scans have found. */
export class Results {
  readonly page = signal<ScannedPage | undefined>();
  readonly sightings = signal<Sighting[]>([]);
  readonly advisories = signal<Sighting[] | undefined>();
  readonly advisoriesUnscanned = signal<Unscanned[]>([]);
  /** While a scan runs, how many controls it has found. */
  readonly progress = signal<number | undefined>();
  /** The running scan has taken long enough to show its progress and to offer cancelling it. */
  readonly isSlow = signal(false);
  readonly isWatching = signal(false);
  /** By finding id, the result of each fix that is being tried. */
  readonly trials = signal<ReadonlyMap<string, Retest>>(new Map());
  /** Counts the scans that have finished. */
  readonly scans = signal(0);
  /** An answer is dropped if the page has navigated or a later scan has begun since it was asked for. */
  private epoch = 0;
  private advisoryEpoch = 0;
  private readonly requester = crypto.randomUUID();

  constructor(
    private readonly backend: Backend,
    private readonly feedback: Feedback,
  ) {
    const isScanning = computed(() => this.progress.value !== undefined);
    effect(() => {
      this.isSlow.value = false;
      const timer = isScanning.value ? setTimeout(() => (this.isSlow.value = true), SLOW_AFTER_MS) : undefined;
      return () => clearTimeout(timer);
    });
    backend.onNotice((notice) => {
      if (notice.type === 'progress' && this.progress.value !== undefined) this.progress.value = notice.controls;
      if (notice.type === 'scanned' && notice.requester !== this.requester) void this.recall();
      if (notice.type === 'troubled') feedback.problem.value = notice.problem;
    });
  }

  async scan(findScope?: () => Promise<Scope>): Promise<void> {
    const epoch = ++this.epoch;
    this.feedback.problem.value = undefined;
    this.progress.value = 0;
    await this.feedback.attempt(async () => {
      const scope = await findScope?.();
      const report = await this.backend.send('scan', { scope, requester: this.requester });
      if (epoch === this.epoch) this.show(report, scope !== undefined);
    });
    if (epoch === this.epoch) this.progress.value = undefined;
  }

  cancel(): void {
    this.epoch++;
    this.progress.value = undefined;
    this.feedback.say((t) => t('scanCancelled'));
    void this.feedback.attempt(() => this.backend.send('cancel', {}));
  }

  /** Shows the tab's last scan, such as one made with the shortcut. */
  async recall(): Promise<void> {
    const { epoch } = this;
    const report = await this.backend.send('recall', {}).catch(() => null);
    if (report && epoch === this.epoch) this.show(report, false);
  }

  async advise(): Promise<void> {
    const epoch = ++this.advisoryEpoch;
    await this.feedback.attempt(async () => {
      const { advisories, unscanned } = await this.backend.send('advise', {});
      const url = this.page.value?.url;
      if (epoch !== this.advisoryEpoch || url === undefined) return;
      this.advisoriesUnscanned.value = unscanned;
      this.advisories.value = advisories.map((advisory) => sightingOf(advisory, url));
    });
  }

  /** Reads the details that these sightings still lack. */
  async describe(wanted: Sighting[]): Promise<void> {
    const lacking = wanted.filter(({ details, isGone }) => !details && !isGone);
    if (lacking.length === 0) return;
    const described = await this.backend.send('describe', {
      findings: lacking.map(({ finding }) => ({ id: finding.id, ...identityOf(finding) })),
    });
    const keys = new Set(lacking.map(({ key }) => key));
    this.update((sighting) => {
      const details = described[sighting.finding.id];
      return keys.has(sighting.key) ? { ...sighting, details, isGone: !details } : sighting;
    });
  }

  update(change: (sighting: Sighting) => Sighting): void {
    batch(() => {
      this.sightings.value = this.sightings.value.map(change);
      this.advisories.value = this.advisories.value?.map(change);
    });
  }

  /** A watch keeps what it has collected. Otherwise results that the page has left behind are cleared. */
  navigate({ frameId, url, stage }: Navigation): void {
    const isNewDocument = stage === 'committed';
    if (frameId !== TOP_FRAME) {
      if (isNewDocument)
        this.sightings.value = markGone(this.sightings.value, ({ finding }) => frameIdOf(finding.id) === frameId);
      return;
    }
    const isNewRoute = stage === 'route' && this.page.value !== undefined && pageAddress(url) !== this.page.value.url;
    if (!isNewDocument && !isNewRoute) return;
    this.epoch++;
    this.advisoryEpoch++;
    batch(() => {
      const isKept = this.isWatching.value;
      this.page.value = isKept ? scannedPage({ url, title: '', unscanned: [] }) : undefined;
      this.sightings.value = isKept ? markGone(this.sightings.value, () => true) : [];
      this.advisories.value = undefined;
      this.progress.value = undefined;
      this.trials.value = new Map();
      this.feedback.say(undefined);
    });
    if (isNewRoute) void this.backend.send('leaveRoute', {}).catch(() => undefined);
  }

  private show(report: Report, isScoped: boolean): void {
    const page = { ...scannedPage(report), isScoped };
    // A fix that is only being tried has not changed the site, so its finding stays as it was.
    const onTrial = new Map(
      this.sightings.value
        .filter(({ finding }) => this.trials.value.has(finding.id))
        .map((kept) => [kept.finding.id, kept]),
    );
    const findings = report.findings.filter(({ id }) => !onTrial.has(id));
    const outOfScope = [...onTrial.values()].filter(
      ({ finding }) => !report.findings.some(({ id }) => id === finding.id),
    );
    this.advisoryEpoch++;
    batch(() => {
      this.page.value = page;
      this.advisories.value = undefined;
      this.sightings.value = this.isWatching.value
        ? collect(this.sightings.value, { seen: findings.map((finding) => ({ finding })), goneIds: [] }, page.url)
        : [
            ...outOfScope,
            ...report.findings.map((finding) => onTrial.get(finding.id) ?? sightingOf(finding, page.url)),
          ];
      this.scans.value++;
    });
  }
}
