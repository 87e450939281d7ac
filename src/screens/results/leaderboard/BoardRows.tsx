import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, Kit } from '../../../games/kit.ts';
import { type PlacedRow, readBests, readBoard } from '../../../storage/boards.ts';
import { latestResult } from '../../../storage/history.ts';
import { type BoardName, boardPath, orderOf } from '../../../storage/index-keys.ts';
import { moveRow } from '../../../storage/move-row.ts';
import { type Period, startOf } from '../../../storage/periods.ts';
import { setting } from '../../../storage/settings.ts';
import { players } from '../../../storage/shelves.ts';
import type { Row } from '../../../storage/results.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { guard } from '../../lock/guard.tsx';
import { playerSeat } from '../../people/company.ts';
import { BestFigures } from '../Bests.tsx';
import { EmptyBoard } from './EmptyBoard.tsx';
import { ResultRow } from './ResultRow.tsx';
import { RowDialog } from './RowDialog.tsx';
import { SieveChoices } from './SieveChoices.tsx';
import type { Shown } from '../shown.ts';
import { useStored } from '../../use-stored.ts';

const PAGE = 50;

interface BoardRowsProps {
  game: Game;
  kit: Kit;
  board: BoardName;
  /** Only this player's rows. */
  only?: string;
  /** Whose bests stand above the rows. */
  player?: string;
  shown: Shown;
  period: Period;
  onPeriod(period: Period): void;
}

/** One board: a player's bests, the rows, and what can be done with a row. */
export function BoardRows({ game, kit, board, only, player, shown, period, onPeriod }: BoardRowsProps): VNode {
  const [length, setLength] = useState(PAGE);
  const [chosen, setChosen] = useState<Row>();
  const [deleted, setDeleted] = useState<{ name: string; undo(): Promise<void> }[]>([]);
  const list = useRef<HTMLDivElement>(null);
  // With one player it would hide all but one row, and its switch is not shown.
  const isBestOnly = setting('bestOnly') && players.all.length > 1;
  const read = useStored(async () => {
    const latest = await latestResult();
    const [page, bests] = await Promise.all([
      readBoard(board, length, only, latest, { since: period === 'all' ? undefined : startOf(period), isBestOnly }),
      player ? readBests(player, board) : undefined,
    ]);
    return { ...page, bests, latest: latest?.id };
  }, [boardPath(board), only, player, length, period, isBestOnly]);
  useLayoutEffect(
    () => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [read?.latest],
  );

  async function remove(row: Row): Promise<void> {
    setChosen(undefined);
    const undo = await moveRow(row, null);
    setDeleted((earlier) => [...earlier, { name: playerSeat(row.result.players[row.seat]).name, undo }]);
  }

  const lastDeleted = deleted.at(-1);
  function undo(): void {
    setDeleted(deleted.slice(0, -1));
    void lastDeleted!.undo();
  }

  const times = read ? [...read.rows, ...read.below].map(({ result, seat }) => result.scores[seat]!.time) : [];
  const rowsOf = (rows: PlacedRow[]): VNode | false =>
    rows.length > 0 && (
      <ol>
        {rows.map((row) => (
          <ResultRow
            key={`${row.result.id}/${row.seat}`}
            row={row}
            game={game}
            order={orderOf(board)}
            times={times}
            shown={shown}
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
          <BestFigures game={game} bests={read?.bests} shown={shown} />
        </header>
      )}
      <SieveChoices period={period} isShared={!only && players.all.length > 1} onPeriod={onPeriod} />
      <div ref={list} class="board-rows">
        {read && rowsOf(read.rows)}
        {read?.hasMore && (
          <button type="button" class="button" onClick={() => setLength(length * 2)}>
            {t`Show more`}
          </button>
        )}
        {read && rowsOf(read.below)}
        {read?.rows.length === 0 && <EmptyBoard game={game} board={board} only={only} />}
      </div>
      <div class="board-undo" role="status">
        {lastDeleted && (
          <>
            {t`${{ name: lastDeleted.name }}’s result is deleted.`}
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
          shown={shown}
          onDelete={() => guard(() => void remove(chosen))}
          onClose={() => setChosen(undefined)}
        />
      )}
    </section>
  );
}
