import { computed, effect, signal, untracked } from '@preact/signals';
import { reviewPage } from '../../../audit/review';
import type { AuditPage, Screenshot } from '../../../audit/stored';
import { LARGEST_IMPORT_MB, Problem } from '../../messages/problem';
import type { Backend } from '../../messages/requests';
import type { Feedback } from './feedback';
import type { LibraryState } from './library';

/** The active audit's pages, kept in step with what is stored. */
export class AuditState {
  /** By record key; `null` for a record that cannot be read. */
  private readonly records = signal<ReadonlyMap<string, AuditPage | null>>(new Map());
  /** Counts changes to screenshots. */
  readonly screenshotChanges = signal(0);
  private loading: Promise<unknown> = Promise.resolve();

  readonly pages = computed(() =>
    [...this.records.value.values()]
      .filter((page) => page?.auditId === this.library.activeAuditId.value)
      .map((page) => reviewPage(page as AuditPage, this.library.rulingOf.value))
      .toSorted((first, second) => first.url.localeCompare(second.url)),
  );

  readonly unreadable = computed(() => [
    ...this.library.snapshot.value.unreadable,
    ...[...this.records.value].flatMap(([key, page]) => (page ? [] : key)),
  ]);

  constructor(
    private readonly backend: Backend,
    private readonly library: LibraryState,
    private readonly feedback: Feedback,
  ) {}

  /** Not in the constructor, because the popup shows no audit and should not pay for loading one. */
  follow(): void {
    effect(() => {
      const auditId = this.library.activeAuditId.value;
      untracked(() => this.load(auditId, []));
    });
    this.backend.onNotice((notice) => {
      if (notice.type !== 'libraryChanged') return;
      if (notice.keys.some((key) => key.startsWith('screenshot:'))) this.screenshotChanges.value++;
      if (notice.keys.some((key) => key.startsWith('page:'))) this.load(this.library.activeAuditId.value, notice.keys);
    });
  }

  /** Resolves once what was being stored or loaded has arrived. */
  async settled(): Promise<void> {
    await this.backend.send('awaitWrites', {});
    this.load(this.library.activeAuditId.value, []);
    await this.loading;
  }

  async screenshots(): Promise<Screenshot[]> {
    const { screenshots: keys } = await this.backend.send('auditKeys', { auditId: this.library.activeAuditId.value });
    const screenshots = await Promise.all(keys.map((key) => this.backend.send('readScreenshot', { key })));
    const unreadable = keys.find((_, index) => !screenshots[index]);
    if (unreadable) this.feedback.problem.value = { code: 'RECORD_UNREADABLE', detail: unreadable };
    return screenshots.filter((screenshot) => screenshot !== null);
  }

  importFile(file: File): Promise<boolean> {
    this.feedback.problem.value = undefined;
    return this.feedback.attemptLong(async () => {
      if (file.size > LARGEST_IMPORT_MB * 1024 * 1024) throw new Problem('IMPORT_TOO_LARGE');
      const name = await this.backend.importBackup(await readText(file));
      await this.library.reload();
      this.feedback.say((t) => t('imported', { name }));
    });
  }

  private load(auditId: string | null, changedKeys: string[]): void {
    this.loading = this.loading.then(() =>
      this.feedback.attempt(async () => {
        const keys = auditId ? (await this.backend.send('auditKeys', { auditId })).pages : [];
        const known = this.records.value;
        const read = async (key: string): Promise<[string, AuditPage | null]> => [
          key,
          (changedKeys.includes(key) ? undefined : known.get(key)) ?? (await this.backend.send('readPage', { key })),
        ];
        this.records.value = new Map(await Promise.all(keys.map(read)));
      }),
    );
  }
}

/** Unlike `File.text`, a `FileReader` follows a byte-order mark, so that a file re-saved as UTF-16 reads too. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsText(file);
  });
}
