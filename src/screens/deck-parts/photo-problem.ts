import { t } from '@lingui/core/macro';
import { MOST_MEGABYTES, MOST_MEGAPIXELS, type Refusal } from '../../device/photo-file.ts';

export const noRoomText = (): string => t`The device is full, so photos cannot be kept. Make room, and try again.`;

export function photoProblem(refusal: Refusal, file: string): string {
  return refusal === 'tooLarge'
    ? t`“${file}” is too large: over ${{ megabytes: MOST_MEGABYTES }} MB or ${{ megapixels: MOST_MEGAPIXELS }} megapixels.`
    : t`“${file}” is no picture that this browser can open.`;
}
