import { useSignal } from '@preact/signals';
import { Image } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ListedFinding } from '../../../audit/review';
import { selectFinding } from '../state/highlighting';
import { knownPictureOf, readPicture } from '../state/pictures';
import { Button } from './button';
import { useStore, useTranslator } from './store-context';

/** The browser allows two captures a second, so none is spent on a row that is only passed through. */
const DWELL_MS = 120;

/** The picture that a control shows in place of text. */
export function LabelPicture({ reviewed }: { reviewed: ListedFinding }): VNode | null {
  const t = useTranslator();
  const store = useStore();
  const { finding, isGone } = reviewed;
  const picture = useSignal<{ image?: string; isCovered?: boolean }>({ image: knownPictureOf(finding) });
  useEffect(() => {
    const read = async (): Promise<unknown> => (picture.value = await readPicture(store, finding));
    const timer = isGone ? undefined : setTimeout(() => void read(), DWELL_MS);
    return () => clearTimeout(timer);
  }, [finding, isGone, store.highlights.value]);

  const { image, isCovered } = picture.value;
  if (image) return <img class="label-picture" src={image} alt={t('pictureAlt')} />;
  if (isGone) return null;
  return (
    <div>
      {isCovered && <p class="hint">{t('problem_PICTURE_COVERED')}</p>}
      <Button icon={Image} onClick={() => void selectFinding(store, reviewed)}>
        {t('showPicture')}
      </Button>
    </div>
  );
}
