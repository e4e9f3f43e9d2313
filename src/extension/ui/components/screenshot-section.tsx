import { useSignal } from '@preact/signals';
import { Camera, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { placeOf } from '../../../audit/place';
import { identityOf } from '../../../audit/verdict';
import type { Entry } from '../state/entries';
import { useApp, useTranslator } from './app-context';
import { Button } from './button';

export function ScreenshotSection({ entry }: { entry: Entry }): VNode {
  const t = useTranslator();
  const { backend, feedback, audit, library, page } = useApp();
  const found = useSignal<{ key: number; image: string | null } | undefined>(undefined);
  const { key, finding, isGone } = entry;
  const slot = { control: identityOf(finding), place: placeOf(entry) };
  const image = found.value?.key === key ? found.value.image : null;

  useEffect(() => {
    void feedback.attempt(async () => (found.value = { key, image: await backend.send('findScreenshot', slot) }));
  }, [key, entry.details, audit.screenshotChanges.value, library.activeAuditId.value]);

  const attach = (): Promise<boolean> =>
    feedback.attempt(async () => {
      // Numbered boxes would be in the picture.
      const hadBoxes = page.showsAllBoxes.value;
      page.showsAllBoxes.value = false;
      await backend
        .send('attachScreenshot', { ...slot, id: finding.id })
        .finally(() => (page.showsAllBoxes.value = hadBoxes));
      feedback.say((translate) => translate('screenshotAttached'));
    });

  return (
    <section>
      <h3>{t('screenshot')}</h3>
      {image && <img class="screenshot" src={image} alt={t('screenshotAlt', { label: finding.visibleLabel })} />}
      <div class="actions">
        <Button
          icon={image ? Trash2 : Camera}
          aria-disabled={isGone && !image}
          onClick={() =>
            void (image ? feedback.attempt(() => backend.send('removeScreenshot', slot)) : !isGone && attach())
          }
        >
          {t(image ? 'removeScreenshot' : 'attachScreenshot')}
        </Button>
      </div>
    </section>
  );
}
