import { t } from '@lingui/core/macro';
import { gameById } from '../../games/index.ts';
import { dotted } from '../../language/format.ts';
import type { Dealt } from '../../sending/packing.ts';
import { pushRoute, replaceRoute } from '../route.ts';

export interface OfferProps {
  /** Whether the app was opened with its link. */
  isByLink: boolean;
  onClose(): void;
}

/** Back must not lead to a link that has done its work. */
export const wayOn = (isByLink: boolean): typeof pushRoute => (isByLink ? replaceRoute : pushRoute);

/** As in "Pairs · 8 pairs · Face-up cards". */
export async function loadGameText({ game: id, size, open }: Dealt): Promise<string> {
  const game = gameById(id)!;
  return dotted(game.name(), (await game.load()).sizeName(size), open && t`Face-up cards`);
}

export const challengeTitle = (name?: string): string => (name ? t`Can you beat ${name}?` : t`Can you beat this game?`);
