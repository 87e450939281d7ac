import medal from 'picture:1st-place-medal';
import camera from 'picture:camera';
import die from 'picture:game-die';
import robot from 'picture:robot';
import sun from 'picture:sun';
import trophy from 'picture:trophy';
import night from 'picture:zzz';
import type { ComponentChildren, VNode } from 'preact';
import { percentText } from '../../language/format.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Feat, Sticker } from '../../rewards/stickers.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { SmallCover } from '../parts/SmallCover.tsx';

const pictures = (...urls: string[]): VNode[] => urls.map((url) => <img src={url} alt="" />);

const SIGNS: Record<Feat, () => ComponentChildren> = {
  games: () => pictures(die),
  gamesOf: () => null,
  starsIn: () => <Stars count={5} />,
  days: () => pictures(sun, night),
  dailies: () => [...pictures(sun), <Icon name="check" />],
  wins: () => pictures(trophy),
  rungs: () => pictures(robot, medal),
  flawless: () => [...pictures(pictureUrl('elephant')), <small>{percentText(1, 1)}</small>],
  withPeople: () => pictures(pictureUrl('fox'), pictureUrl('frog')),
  inTeam: () => pictures(pictureUrl('fox'), trophy, pictureUrl('frog')),
  withPhotos: () => pictures(camera),
  withWords: () => <span class="feat-word">Aa</span>,
  studyDays: () => pictures(pictureUrl('owl'), sun),
  known: () => [<span class="feat-word">Aa</span>, <Icon name="check" />],
};

/** What a sticker is for, without a word. */
export function FeatPicture({ of: { feat, game, need } }: { of: Sticker }): VNode {
  return (
    <span class="feat" aria-hidden="true">
      {game && <SmallCover game={game} />}
      {SIGNS[feat]()}
      {need > 1 && feat !== 'starsIn' && <b dir="ltr">×{need}</b>}
    </span>
  );
}
