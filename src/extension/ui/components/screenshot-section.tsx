import { Camera, Images, Square, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ListedFinding } from '../../../audit/review';
import { labelPhrase } from '../../../i18n/phrases';
import { attempt } from '../state/feedback';
import { attachScreenshot, attachToAllFailures, slotOf } from '../state/screenshots';
import { Button } from './button';
import { useStore, useTranslator } from './store-context';
import { useRead } from './use-read';

export function ScreenshotSection({ reviewed }: { reviewed: ListedFinding }): VNode {
  const t = useTranslator();
  const store = useStore();
  const { backend, screenshotChanges, isCapturing, listing } = store;
  const { key, finding, identity, details, isGone } = reviewed;
  const image = useRead(() => backend.send('findScreenshot', slotOf(reviewed)), `${key}\n${identity}`, [
    !details,
    screenshotChanges.value,
  ]);
  const remove = (): Promise<boolean> => attempt(store, () => backend.send('removeScreenshot', slotOf(reviewed)));
  return (
    <section>
      <h3>{t('screenshot')}</h3>
      {image && <img class="screenshot" src={image} alt={t('screenshotAlt', { label: labelPhrase(t, finding) })} />}
      <div class="actions">
        <Button
          icon={image ? Trash2 : Camera}
          aria-disabled={isGone && !image}
          onClick={() => void (image ? remove() : !isGone && attachScreenshot(store, reviewed))}
        >
          {t(image ? 'removeScreenshot' : 'attachScreenshot')}
        </Button>
        {listing.counts.value.fail > 0 && (
          <Button
            icon={isCapturing.value ? Square : Images}
            onClick={() => void (isCapturing.value ? (isCapturing.value = false) : attachToAllFailures(store))}
          >
            {t(isCapturing.value ? 'stopAttaching' : 'attachToAll')}
          </Button>
        )}
      </div>
    </section>
  );
}
