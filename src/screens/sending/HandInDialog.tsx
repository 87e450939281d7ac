import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { deckIdOf } from '../../decks/cards.ts';
import { tidy } from '../../decks/entry.ts';
import { type Finished, firstOfLesson, packResult } from '../../sending/hand-in.ts';
import { NEAR_CODE } from '../../sending/link.ts';
import { charactersOf } from '../../storage/characters.ts';
import { LONGEST_NAME, type Play, type Player } from '../../storage/formats.ts';
import { players } from '../../storage/shelves.ts';
import { now } from '../../storage/stamps.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { loadAnyDeck } from '../../decks/any-deck.ts';
import { portraitOf } from '../players/portrait.ts';
import { Parcel } from './Parcel.tsx';
import { wrap } from './wrap.ts';

interface HandInDialogProps {
  play: Finished;
  isEarlier: boolean;
  deck: { id: string; name: string };
  player: Player;
  onClose(): void;
}

function HandInDialog({ play, isEarlier, deck, player, onClose }: HandInDialogProps): VNode {
  // Half the class may still be called Fox.
  const [typed, setTyped] = useState(player.name);
  const name = charactersOf(tidy(typed)).slice(0, LONGEST_NAME).join('') || player.name;
  const wrapped = useLoaded(() => wrap(() => packResult(play, deck, { ...player, name }), name), [name]);
  return (
    <Parcel title={t`Show this to your teacher`} wrapped={wrapped} longestCode={NEAR_CODE} onClose={onClose}>
      <div class="signature">
        <Avatar of={portraitOf(player)} />
        <label>
          {t`Your name`}
          <input
            class="field"
            dir="auto"
            maxLength={200}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
      </div>
      {isEarlier && <p>{t`Your first game is the one that counts.`}</p>}
    </Parcel>
  );
}

export async function openHandInDialog(save: Play, onClose: () => void): Promise<VNode> {
  const player = players.get(save.players[0]);
  if (!player) return <></>;
  // With storage in trouble, the game that has just ended is all there is.
  const play = (await firstOfLesson(save)) ?? { ...save, finishedAt: now() };
  const id = deckIdOf(play);
  const deck = play.deck ?? { id, name: (await loadAnyDeck(id))!.name };
  return <HandInDialog {...{ play, deck, player, onClose }} isEarlier={play.steps !== save.steps} />;
}
