import { wakeSound } from '../device/sound.ts';
import { wakeSpeech } from '../device/speech.ts';
import type { Kit } from '../games/kit.ts';
import { type Choices, dealSave, freshDeal } from '../session/deal.ts';
import type { Save } from '../storage/formats.ts';
import { setting } from '../storage/settings.ts';
import { dealFaces } from './faces.ts';

/** Call within a tap: only then does a device let sound and speech begin. */
export function wakeVoices(): void {
  if (setting('muted')) return;
  wakeSound();
  wakeSpeech();
}

export function dealGame(kit: Kit, choices: Choices, deal = freshDeal()): Promise<Save> {
  wakeVoices();
  return dealSave(
    kit.rules,
    choices,
    deal,
    dealFaces(setting('deck'), kit.rules.countFaces?.(choices.size) ?? 0, deal),
  );
}
