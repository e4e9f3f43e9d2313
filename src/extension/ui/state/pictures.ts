import type { ListedFinding } from '../../../audit/review';
import type { Finding } from '../../../engine/model/finding';
import { problemData } from '../../messages/problem';
import { slotOf } from './screenshots';
import type { Store } from './store';

// A picture is captured from the screen. Loading it by its address would be network use, and would lack its background.

const pictures = new WeakMap<Finding, string>();

export const knownPictureOf = (finding: Finding): string | undefined => pictures.get(finding);

/** The picture that is a finding's label, unless it is out of view or cannot be captured now. */
export async function readPicture(
  { backend }: Store,
  finding: Finding,
): Promise<{ image?: string; isCovered?: boolean }> {
  try {
    const image = await backend.send('capturePicture', { id: finding.id });
    if (image) pictures.set(finding, image);
    return { image: pictures.get(finding) };
  } catch (error) {
    return { image: pictures.get(finding), isCovered: problemData(error).code === 'PICTURE_COVERED' };
  }
}

/** A failure whose label is a picture cannot be reported without it, so that becomes its screenshot. */
export async function keepPicture({ backend }: Store, reviewed: ListedFinding): Promise<void> {
  const { finding } = reviewed;
  const image = pictures.get(finding);
  if (finding.labelSource !== 'image' || (!image && reviewed.isGone)) return;
  await backend.send('keepPicture', { ...slotOf(reviewed), id: finding.id, image });
}
