import { games } from '../../games/index.ts';
import type { Option } from '../../ui/Choice.tsx';
import { SmallCover } from './SmallCover.tsx';

export function gameOptions(): Option<string>[] {
  return games.map((game) => ({ value: game.id, label: game.name(), picture: <SmallCover game={game} /> }));
}
