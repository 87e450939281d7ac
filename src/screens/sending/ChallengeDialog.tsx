import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { photoIdOf, picturesOf } from '../../decks/entry.ts';
import { gameById } from '../../games/index.ts';
import { BadSteps } from '../../games/steps.ts';
import { packChallenge } from '../../sending/challenge.ts';
import { NEAR_CODE } from '../../sending/link.ts';
import { paceOf } from '../../session/pace.ts';
import type { Player, Result } from '../../storage/formats.ts';
import { Parcel } from './Parcel.tsx';
import { wrap } from './wrap.ts';

/** An imported result may have steps that cannot be read. Its score is still one to beat. */
async function loadPace(result: Result): Promise<number[]> {
  try {
    return paceOf(await gameById(result.game)!.loadRules(), result);
  } catch (cause) {
    if (cause instanceof BadSteps) return [];
    throw cause;
  }
}

export async function openChallengeDialog(result: Result, player: Player, onClose: () => void): Promise<VNode> {
  const { name } = player;
  const wrapped = await wrap(async () => packChallenge(result, await loadPace(result), player), name);
  const hasPhotos = [...result.faces, ...picturesOf(result.entries ?? [])].some(photoIdOf);
  return (
    <Parcel title={t`Can you beat ${name}?`} wrapped={wrapped} longestCode={NEAR_CODE} onClose={onClose}>
      <p>{t`Your friend plays the same deal, with your pace beside their own.`}</p>
      {hasPhotos && <p>{t`Your photos stay here. Your friend sees other pictures, or their names.`}</p>}
    </Parcel>
  );
}
