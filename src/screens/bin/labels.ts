import { msg, t } from '@lingui/core/macro';
import { gameById } from '../../games/index.ts';
import { dotted, listText } from '../../language/format.ts';
import type { Player } from '../../storage/formats.ts';
import type { Label } from '../../storage/kinds.ts';

const KIND_NAMES = {
  player: msg`Player`,
  join: msg`Joined players`,
  deck: msg`Photo deck`,
  wordDeck: msg`Word deck`,
  photo: msg`Photo`,
  entry: msg({ message: 'Pair', comment: 'One entry of a deck' }),
  side: msg`One side of a pair`,
  sound: msg`Sound`,
  sheet: msg`Class sheet`,
  pool: msg`Cards that you have handed out`,
  save: msg`Game in progress`,
  result: msg`Result`,
};

export function kindText({ kind }: Label): string | undefined {
  return Object.hasOwn(KIND_NAMES, kind) ? t(KIND_NAMES[kind as keyof typeof KIND_NAMES]) : undefined;
}

/** A game is called by its name and those of its players. */
export function labelText(label: Label, known: readonly Player[]): string {
  const names = known.filter(({ id }) => label.players?.includes(id)).map(({ name }) => name);
  return (
    label.name || dotted(gameById(label.game ?? '')?.name(), listText([...new Set(names)])) || (kindText(label) ?? '')
  );
}
