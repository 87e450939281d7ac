import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameById } from '../../../games/index.ts';
import type { Kit } from '../../../games/kit.ts';
import type { BoardTally } from '../../../rewards/tally.ts';
import { readBests } from '../../../storage/boards.ts';
import { boardPath } from '../../../storage/index-keys.ts';
import { players } from '../../../storage/shelves.ts';
import { Section } from '../../Page.tsx';
import { linkTo } from '../../route.ts';
import { BestFigures } from '../Bests.tsx';
import { boardText } from '../board-names.ts';
import { shownTo } from '../shown.ts';
import { useStored } from '../../use-stored.ts';

const AT_FIRST = 6;

function PersonalBest({ player, own, kit }: { player: string; own: BoardTally; kit: Kit }): VNode {
  const { board, games } = own;
  const bests = useStored(() => readBests(player, board), []);
  return (
    <a class="personal-best" href={linkTo('leaderboard', { ...board, player })}>
      <span>
        <b>{boardText(own, kit)}</b> <small class="soft">{plural(games, { one: '# game', other: '# games' })}</small>
      </span>
      <BestFigures game={gameById(board.game)!} bests={bests} shown={shownTo(players.get(player))} />
    </a>
  );
}

interface PersonalBestsProps {
  player: string;
  boards: BoardTally[];
  kits: Record<string, Kit>;
}

export function PersonalBests({ player, boards, kits }: PersonalBestsProps): VNode {
  const [length, setLength] = useState(AT_FIRST);
  return (
    <Section title={t`Personal bests`}>
      {boards.slice(0, length).map((own) => (
        <PersonalBest key={`${player}/${boardPath(own.board)}`} player={player} own={own} kit={kits[own.board.game]!} />
      ))}
      {boards.length > length && (
        <button type="button" class="button" onClick={() => setLength(Infinity)}>
          {t`Show more`}
        </button>
      )}
    </Section>
  );
}
