import { computed, signal, type Signal } from '@preact/signals';
import { identityOf, rulingLookup, type VerdictChange } from '../../../audit/verdict';
import { loadCatalogue, matchLocale, type Locale } from '../../../i18n/catalogue';
import { createTranslator, type Translator } from '../../../i18n/translator';
import type { Backend, Library } from '../../messages/requests';
import type { Entry } from './entries';
import type { Feedback } from './feedback';

async function translatorFor(backend: Backend, { locale: chosen }: Library): Promise<Translator> {
  const locale = matchLocale(chosen ?? backend.browserLanguage);
  return createTranslator(locale, await loadCatalogue(locale));
}

/** What is stored, as far as every view needs it: language, verdicts and the list of audits. */
export class LibraryState {
  readonly snapshot: Signal<Library>;
  readonly translator: Signal<Translator>;
  readonly rulingOf = computed(() => rulingLookup(this.snapshot.value.verdicts));
  readonly activeAuditId = computed(() => this.snapshot.value.activeAuditId);
  readonly activeAudit = computed(() => this.snapshot.value.audits.find(({ id }) => id === this.activeAuditId.value));
  private loadsBegun = 0;
  private loadShown = 0;

  private constructor(
    private readonly backend: Backend,
    private readonly feedback: Feedback,
    library: Library,
    translator: Translator,
  ) {
    this.snapshot = signal(library);
    this.translator = signal(translator);
    backend.onNotice((notice) => {
      if (notice.type === 'libraryChanged' && notice.keys.some((key) => !/^(page|screenshot):/.test(key)))
        void this.reload();
    });
  }

  static async load(backend: Backend, feedback: Feedback): Promise<LibraryState> {
    // Scanning must work even when storage does not.
    let library: Library = {
      locale: null,
      activeAuditId: null,
      audits: [],
      verdicts: [],
      unreadable: [],
      isPrivate: false,
    };
    await feedback.attempt(async () => (library = await backend.send('library', {})));
    return new LibraryState(backend, feedback, library, await translatorFor(backend, library));
  }

  setLocale(locale: Locale): Promise<boolean> {
    return this.feedback.attempt(() => this.backend.send('setLocale', { locale }));
  }

  changeVerdict({ url, finding }: Pick<Entry, 'url' | 'finding'>, change: VerdictChange): Promise<boolean> {
    return this.feedback.attempt(async () => {
      await this.backend.send('changeVerdict', { url, control: identityOf(finding), change });
      // Whatever the user does next must see the change.
      await this.reload();
    });
  }

  reload(): Promise<boolean> {
    const load = ++this.loadsBegun;
    return this.feedback.attempt(async () => {
      const library = await this.backend.send('library', {});
      const isSameLanguage = library.locale === this.snapshot.value.locale;
      const translator = isSameLanguage ? this.translator.value : await translatorFor(this.backend, library);
      if (load < this.loadShown) return;
      this.loadShown = load;
      this.snapshot.value = library;
      this.translator.value = translator;
    });
  }
}
