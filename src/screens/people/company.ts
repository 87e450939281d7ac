import { msg, t } from '@lingui/core/macro';
import robot from 'picture:robot';
import type { Level } from '../../games/game.ts';
import type { Seat } from '../../games/kit.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Play } from '../../storage/formats.ts';
import { players } from '../../storage/shelves.ts';
import { portraitOf } from './portrait.ts';

const LEVEL_NAMES = {
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
  match: msg({
    message: 'Match',
    context: 'bot level',
    comment: 'The bot that plays as well as the people at the table',
  }),
  perfect: msg`Perfect`,
};

const BOT_COLOURS: Record<Level, Seat['colour']> = {
  easy: 'teal',
  medium: 'yellow',
  hard: 'red',
  match: 'pink',
  perfect: 'grey',
};

export const levelName = (level: Level): string => t(LEVEL_NAMES[level]);

export function botSeat(level: Level): Seat {
  return { name: t`${{ level: levelName(level) }} bot`, picture: robot, colour: BOT_COLOURS[level], bot: level };
}

/** A player who has been removed keeps a nameless seat in the games of others. */
export function playerSeat(id: string | null | undefined): Seat {
  const player = players.get(id);
  if (!player) return { name: t`Someone`, picture: pictureUrl('hedgehog'), colour: 'grey' };
  return { name: player.name, ...portraitOf(player), steadyTaps: player.steadyTaps };
}

export function seatsOf(play: Pick<Play, 'setup' | 'players'>): Seat[] {
  return play.setup.seats.map(({ bot, helped }, seat) =>
    bot ? botSeat(bot.level) : { ...playerSeat(play.players[seat]), helped },
  );
}
