import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameById } from '../../games/index.ts';
import { BadSteps } from '../../games/steps.ts';
import { packChallenge } from '../../sending/challenge.ts';
import { NEAR_CODE } from '../../sending/link.ts';
import { nameFrom, rememberedName, rememberName } from '../../sending/signing.ts';
import { paceOf } from '../../session/pace.ts';
import type { Player, Result } from '../../storage/formats.ts';
import { photoOf } from '../../storage/sides.ts';
import { hasOwnName } from '../../commands/new-player.ts';
import { NameBox } from '../people/NameBox.tsx';
import { challengeTitle } from './offer.ts';
import { Parcel } from './Parcel.tsx';
import { useWrapped } from './use-wrapped.ts';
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

interface ChallengeDialogProps {
  result: Result;
  pace: number[];
  player: Player;
  onClose(): void;
}

function ChallengeDialog({ result, pace, player, onClose }: ChallengeDialogProps): VNode {
  // A name that the app made up tells a friend nothing.
  const [typed, setTyped] = useState(hasOwnName(player) ? player.name : rememberedName(player.id));
  const name = nameFrom(typed) || undefined;
  const offered = useWrapped(
    async () => wrap(await packChallenge(result, pace, { ...player, name }), name ?? result.setup.deal),
    [name],
  );
  const hasPhotos = result.entries?.some(({ sides }) => sides.some(photoOf));

  function type(next: string): void {
    setTyped(next);
    rememberName(player.id, nameFrom(next));
  }

  return (
    <Parcel title={challengeTitle(name)} {...offered} longestCode={NEAR_CODE} onClose={onClose}>
      <NameBox player={player} typed={typed} onType={type} />
      <p>{t`Your friend plays the same deal, with your pace beside their own.`}</p>
      {hasPhotos && <p>{t`Your photos stay here. Your friend sees other pictures, or their names.`}</p>}
    </Parcel>
  );
}

export async function openChallengeDialog(result: Result, player: Player, onClose: () => void): Promise<VNode> {
  return <ChallengeDialog {...{ result, player, onClose }} pace={await loadPace(result)} />;
}
