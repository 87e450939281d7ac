import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deck } from '../../../decks/deck.ts';
import { decimalText } from '../../../language/format.ts';
import type { Face } from '../../../pictures/pictures.ts';
import { players } from '../../../storage/shelves.ts';
import { countDue, type Learning, memoryOf, mixUpsOf, type Stage, stageOf, STAGES } from '../../../study/learning.ts';
import { studyGame, today } from '../../../study/read.ts';
import { PlayerChoice } from '../../players/PlayerChoice.tsx';
import { startGame } from '../../start-game.ts';
import { Select } from '../Select.tsx';
import { cardsToStudy } from '../../../study/cards.ts';

const USUAL_PAIRS = 12;
const MIX_UPS_SHOWN = 5;

function stageName(stage: Stage): string {
  return {
    new: t({ message: 'New', context: 'study', comment: 'Pairs of a deck that a player has not studied yet' }),
    learning: t({ message: 'Learning', context: 'study', comment: 'Pairs of a deck that a player is still learning' }),
    known: t({ message: 'Known', context: 'study', comment: 'Pairs of a deck that a player knows' }),
  }[stage];
}

/** A new entry needs no mark. */
export function StageMark({ stage }: { stage: Stage }): VNode | null {
  return stage === 'new' ? null : <small class={`stage ${stage}`}>{stageName(stage)}</small>;
}

interface StudyPanelProps {
  deck: Deck;
  /** One for each entry. */
  faces: Face[];
  sizes: string[];
  player?: string;
  learning: Learning;
  onPlayer(id: string): void;
}

function MixUps({ deck, faces, learning }: Pick<StudyPanelProps, 'deck' | 'faces' | 'learning'>): VNode | null {
  const mixUps = mixUpsOf(learning, deck).slice(0, MIX_UPS_SHOWN);
  if (!mixUps.length) return null;
  return (
    <>
      <h2>{t({ message: 'Mixed up', comment: 'Above pairs that a player took for each other' })}</h2>
      <ul class="mix-ups">
        {mixUps.map(({ entries, times }) => (
          <li>
            <span translate={false}>
              {entries
                .map((entry) => faces[deck.entries.indexOf(entry)]!)
                .map(({ name, twin }) => (
                  <span>
                    <bdi>{name}</bdi> · <bdi class="soft">{twin!.name}</bdi>{' '}
                  </span>
                ))}
            </span>
            <b>{decimalText(times, 0)}×</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function StudyPanel({ deck, faces, sizes, player, learning, onPlayer }: StudyPanelProps): VNode {
  const [wanted, setWanted] = useState(USUAL_PAIRS);
  const size = sizes.findLast((one) => Number(one) <= wanted) ?? sizes[0]!;
  const stages = deck.entries.map((entry) => stageOf(memoryOf(learning, deck, entry)));
  const counts = STAGES.map((stage) => ({ stage, count: stages.filter((one) => one === stage).length }));
  const due = countDue(learning, deck, today());

  function study(): void {
    const person = players.get(player);
    const cards = cardsToStudy(learning, deck, Number(size));
    void startGame({
      game: studyGame,
      size,
      people: person && [person],
      open: true,
      cards,
      purpose: { kind: 'study' },
    });
  }

  return (
    <div class="section panel study">
      <PlayerChoice player={player ?? ''} onChange={onPlayer} />
      <div class="stage-bar">
        {counts.map(({ stage, count }) => (
          <i class={stage} style={{ flexGrow: count }} />
        ))}
      </div>
      <ul class="stage-counts">
        {counts.map(({ stage, count }) => (
          <li>
            <b>{decimalText(count, 0)}</b> <span class={`stage ${stage}`}>{stageName(stage)}</span>
          </li>
        ))}
      </ul>
      <p>
        {due
          ? plural(due, { one: '# pair is due today.', other: '# pairs are due today.' })
          : t`Study lays the cards face up, and brings back the ones you miss.`}
      </p>
      <div class="field-pairs">
        <Select
          title={t`Pairs in a game`}
          options={sizes.map((value) => ({ value, label: value }))}
          value={size}
          onChange={(value) => setWanted(Number(value))}
        />
        <button type="button" class="button" onClick={study}>
          {t({ message: 'Study', comment: 'Button: start a game that practises the words of a deck' })}
        </button>
      </div>
      <MixUps deck={deck} faces={faces} learning={learning} />
    </div>
  );
}
