import { useSignal } from '@preact/signals';
import { Camera, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { placeOf } from '../../../audit/place';
import type { ReviewedFinding } from '../../../audit/review';
import { identityOf } from '../../../engine/model/identity';
import { labelPhrase } from '../../../i18n/phrases';
import { attempt, say } from '../state/feedback';
import { Button } from './button';
import { useStore, useTranslator } from './store-context';

export function ScreenshotSection({ reviewed }: { reviewed: ReviewedFinding }): VNode {
  const t = useTranslator();
  const store = useStore();
  const { backend, screenshotChanges, activeAuditId, showsAllBoxes } = store;
  const found = useSignal<{ key: number; image: string | null } | undefined>(undefined);
  const { key, finding, isGone } = reviewed;
  const slot = { control: identityOf(finding), place: placeOf(reviewed) };
  const image = found.value?.key === key ? found.value.image : null;

  useEffect(() => {
    void attempt(store, async () => (found.value = { key, image: await backend.send('findScreenshot', slot) }));
  }, [key, reviewed.details, screenshotChanges.value, activeAuditId.value]);

  const attach = (): Promise<boolean> =>
    attempt(store, async () => {
      // Numbered boxes would be in the picture.
      const hadBoxes = showsAllBoxes.value;
      showsAllBoxes.value = false;
      await backend
        .send('attachScreenshot', { ...slot, id: finding.id })
        .finally(() => (showsAllBoxes.value = hadBoxes));
      say(store, (translate) => translate('screenshotAttached'));
    });

  return (
    <section>
      <h3>{t('screenshot')}</h3>
      {image && <img class="screenshot" src={image} alt={t('screenshotAlt', { label: labelPhrase(t, finding) })} />}
      <div class="actions">
        <Button
          icon={image ? Trash2 : Camera}
          aria-disabled={isGone && !image}
          onClick={() =>
            void (image ? attempt(store, () => backend.send('removeScreenshot', slot)) : !isGone && attach())
          }
        >
          {t(image ? 'removeScreenshot' : 'attachScreenshot')}
        </Button>
      </div>
    </section>
  );
}
