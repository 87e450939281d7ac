import { msg, t } from '@lingui/core/macro';
import type { MicrophoneTrouble } from '../../device/microphone.ts';
import { MOST_SOUND_MEGABYTES, type SoundRefusal } from '../../device/sound-file.ts';

const OF_MICROPHONE = {
  refused: msg`Card Den is not allowed to use the microphone. Allow it in the browser, or pick a sound file.`,
  missing: msg`No microphone can be used here. Pick a sound file.`,
  busy: msg`The microphone is busy. Try again, or pick a sound file.`,
};

export const microphoneProblem = (trouble: MicrophoneTrouble): string => t(OF_MICROPHONE[trouble]);

/** With no `file`, it was recorded here. */
export function soundProblem(refusal: SoundRefusal, file?: string): string {
  if (file === undefined) return t`The recording is silent. Come closer to the microphone, and try again.`;
  if (refusal === 'tooLarge') return t`“${file}” is too large: over ${{ megabytes: MOST_SOUND_MEGABYTES }} MB.`;
  return refusal === 'silent' ? t`“${file}” is silent.` : t`“${file}” is no sound that this browser can open.`;
}

export const noRoomForSounds = (): string => t`The device is full, so sounds cannot be kept. Make room, and try again.`;
