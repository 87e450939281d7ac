import { compareNames } from '../../language/format.ts';
import type { Player } from '../../storage/formats.ts';
import { players } from '../../storage/shelves.ts';

export const playersByName = (): Player[] => players.all.sort((one, other) => compareNames(one.name, other.name));
