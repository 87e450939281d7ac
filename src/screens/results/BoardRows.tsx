import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, Kit } from '../../games/kit.ts';
import { type PlacedRow, readBests, readBoard } from '../../storage/boards.ts';
import { latestResult } from '../../storage/history.ts';
import { type BoardName, boardPath } from '../../storage/index-keys.ts';
import { moveRow, type Row } from '../../storage/results.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Cover } from '../../ui/Cover.tsx';
import { playerSeat } from '../players/company.ts';
import { linkTo } from '../route.ts';
import { BestFigures } from './Bests.tsx';
import { ResultRow } from './ResultRow.tsx';
import { RowDialog } from './RowDialog.tsx';
import { useResults } from './use-results.ts';

const PAGE = 50;

interface BoardRowsProps {
  game: Game;
  kit: Kit;
  board: BoardName;
  /** Only this player's rows. */
  only?: string;
  /** Whose bests stand above the rows. */
  player?: string;
}

/** One board: a player's bests, the rows, and what can be done with a row. */
export function BoardRows({ game, kit, board, only, player }: BoardRowsProps): VNode {
  const [length, setLength] = useState(PAGE);
  const [chosen, setChosen] = useState<Row>();
  const [deleted, setDeleted] = useState<Row[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const read = useResults(async () => {
    const latest = await latestResult();
    const [page, bests] = await Promise.all([
      readBoard(board, length, only, latest),
      player ? readBests(player, board) : undefined,
    ]);
    return { ...page, bests, latest: latest?.id };
  }, [boardPath(board), only, player, length]);
  useLayoutEffect(
    () => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [read?.latest],
  );

  function remove(row: Row): void {
    setChosen(undefined);
    setDeleted([...deleted, row]);
    void moveRow(row, null);
  }

  const undone = deleted.at(-1);
  function undo(): void {
    setDeleted(deleted.slice(0, -1));
    void moveRow(undone!, undone!.result.players[undone!.seat]!);
  }

  const rowsOf = (rows: PlacedRow[]): VNode | false =>
    rows.length > 0 && (
      <ol>
        {rows.map((row) => (
          <ResultRow
            key={`${row.result.id}/${row.seat}`}
            row={row}
            order={game.ranking![board.company === 'together' ? 'together' : 'alone']}
            isLatest={row.result.id === read!.latest}
            onOptions={() => setChosen(row)}
          />
        ))}
      </ol>
    );

  return (
    <section class="board panel">
      {player && (
        <header>
          <Avatar of={playerSeat(player)} />
          <h2>{t`${{ name: playerSeat(player).name }}’s best`}</h2>
          <BestFigures game={game} bests={read?.bests} />
        </header>
      )}
      <div ref={list} class="board-rows">
        {read && rowsOf(read.rows)}
        {read?.hasMore && (
          <button type="button" class="button" onClick={() => setLength(length * 2)}>
            {t`Show more`}
          </button>
        )}
        {read && rowsOf(read.below)}
        {read?.rows.length === 0 && (
          <div class="message">
            <span class="game-cover" aria-hidden="true">
              <Cover of={game.cover} />
            </span>
            <p>
              {only
                ? t`${{ name: playerSeat(only).name }} is not on this board yet.`
                : t`Nobody is on this board yet. Be the first!`}
            </p>
            <a
              class="button honey big"
              href={linkTo(game.path, {
                [game.sizeKey]: board.size,
                people: board.company === 'together' ? '2' : undefined,
              })}
            >
              {t`Play`}
            </a>
          </div>
        )}
      </div>
      <div class="board-undo" role="status">
        {undone && (
          <>
            {t`${{ name: playerSeat(undone.result.players[undone.seat]).name }}’s result is deleted.`}
            <button type="button" class="button honey" onClick={undo}>
              {t`Undo`}
            </button>
          </>
        )}
      </div>
      {chosen && (
        <RowDialog
          game={game}
          kit={kit}
          row={chosen}
          onDelete={() => remove(chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </section>
  );
}
