import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, Kit } from '../../../games/kit.ts';
import { sizesOfDeck } from '../../../games/sizes.ts';
import { dotted } from '../../../language/format.ts';
import type { NamedBoard } from '../../../storage/boards.ts';
import { type BoardName, boardPath } from '../../../storage/index-keys.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { cardsNames, COMPANY_NAMES } from '../board-names.ts';
import { Menu } from '../../../ui/Picker.tsx';
import { PlayerChoice } from '../../people/PlayerChoice.tsx';

interface BoardChoicesProps {
  game: Game;
  kit: Kit;
  board: BoardName;
  /** The game's boards that have rows. */
  played: NamedBoard[];
  only?: string;
  show(part: Partial<BoardName & { player: string }>): void;
}

export function companiesOf({ variants, ranking }: Game): BoardName['company'][] {
  if (ranking?.isWonByLuck) return ['alone'];
  return variants?.includes('team') ? ['alone', 'together', 'team'] : ['alone', 'together'];
}

const cardsOf = ({ cards, deck }: BoardName): string => [cards, deck].join();

/** Nothing until somebody has played with open cards or a word deck. */
function CardsChoice({ game, board, played, show }: BoardChoicesProps): VNode | null {
  const isByDeck = game.ranking!.isWonByLuck;
  const usual = { game: board.game, size: board.size, company: board.company };
  const boards: NamedBoard[] = [...played, { board }, { board: usual }];
  const kinds = [
    ...new Set(
      [usual, ...boards.map((one) => one.board)].filter(({ deck }: BoardName) => deck || !isByDeck).map(cardsOf),
    ),
  ];
  if (kinds.length < (isByDeck ? 1 : 2)) return null;
  const having = (kind: string): NamedBoard[] => boards.filter((one) => cardsOf(one.board) === kind);

  /** Stays at this size and company if it has rows there, and else goes where it has some. */
  function choose(kind: string): void {
    const { cards, deck, size, company } = having(kind)[0]!.board;
    const here = boardPath({ ...usual, cards, deck });
    const stays = played.some((one) => boardPath(one.board) === here);
    show(stays ? { cards, deck } : { cards, deck, size, company });
  }

  const options = kinds.map((kind) => ({
    value: kind,
    label: dotted(...cardsNames(having(kind)[0]!)) || t`Pictures`,
  }));
  return <Menu title={t`Cards`} options={options} value={cardsOf(board)} onChange={choose} />;
}

export function BoardChoices(props: BoardChoicesProps): VNode {
  const { game, kit, board, only, show } = props;
  const choices = useRef<HTMLDivElement>(null);
  // On a phone the lines scroll sideways.
  useLayoutEffect(() => {
    for (const chosen of choices.current!.querySelectorAll('.chosen')) chosen.scrollIntoView({ block: 'nearest' });
  }, [boardPath(board), only]);
  return (
    <div ref={choices} class="board-choices">
      <div>
        <CardsChoice {...props} />
        <Choice
          title={kit.sizeTitle()}
          hideTitle
          look="pills"
          value={board.size}
          onChange={(size) => show({ size })}
          options={sizesOfDeck(game, board.deck).map((size) => ({ value: size, label: kit.sizeName(size) }))}
        />
      </div>
      <div>
        {companiesOf(game).length > 1 && (
          <Choice
            title={t({ message: 'Company', comment: 'Whether a game was played alone or with others' })}
            hideTitle
            look="pills"
            value={board.company}
            onChange={(company) => show({ company })}
            options={companiesOf(game).map((company) => ({ value: company, label: t(COMPANY_NAMES[company]) }))}
          />
        )}
        <PlayerChoice player={only ?? ''} hasEveryone onChange={(player) => show({ player })} />
      </div>
    </div>
  );
}
