import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { gameById, games } from '../../games/index.ts';
import type { Game } from '../../games/kit.ts';
import { clockText, dotted } from '../../language/format.ts';
import { daysInARow, hasDoneDaily } from '../../rewards/days.ts';
import { nextGoal } from '../../rewards/goal.ts';
import type { Tally } from '../../rewards/tally.ts';
import { readBests } from '../../storage/boards.ts';
import { dayOf, dealOfTheDay } from '../../storage/days.ts';
import type { Player } from '../../storage/formats.ts';
import { recentRows } from '../../storage/history.ts';
import { boardOf } from '../../storage/index-keys.ts';
import { KINDS } from '../../storage/kinds.ts';
import { latestSave } from '../../storage/players.ts';
import { countKeys, under } from '../../storage/reading.ts';
import { Icon } from '../../ui/Icon.tsx';
import { goalText } from '../album/feats.ts';
import { GoalPicture, Tick } from '../album/pictures.tsx';
import { readTally } from '../../commands/read-tally.ts';
import { linkTo } from '../route.ts';
import { wakeVoices } from '../voices.ts';
import { Company } from './Company.tsx';
import './facts.css';
import { gameToContinue } from './offer.ts';

export { OnThisDevice } from './OnThisDevice.tsx';

/** What Home says about a player. It loads after Home, which does not wait for it but keeps its room. */
export interface Facts {
  /** For a tap that starts a game. */
  wakeVoices(): void;
  /** The way to the words that are due. */
  due?: VNode;
  best?: string;
  days?: string;
  goal?: { picture: VNode; text: string };
  /** By each game's id: the one line that its tile may gain, who plays the game that waits, and the tick on its deal of the day. */
  games: Record<string, Record<'note' | 'company' | 'tick', ComponentChildren>>;
}

/** On the board where the player played last. */
async function readBest(player: string): Promise<string | undefined> {
  const [row] = await recentRows(player, () => true, 1);
  const best = row && (await readBests(player, boardOf(row.result))).time;
  if (!row || best === undefined) return undefined;
  const played = gameById(row.result.game)!;
  const [time, game] = [clockText(best), dotted(played.name(), (await played.load()).sizeName(row.result.setup.size))];
  return t`Your best: ${time} in ${game}`;
}

/** Only somebody who has studied, has a plan to, or played open cards with words, needs Study's code loaded. */
async function readDue(player: string, { boards, study }: Tally): Promise<VNode | undefined> {
  const hasBegun = study || Object.values(boards).some(({ board }) => board.cards && board.deck);
  if (!hasBegun && !(await countKeys(under(`${KINDS.studyPlans.prefix}${player}/`)))) return undefined;
  const due = await (await import('../../study/due.ts')).countDue(player);
  if (!due) return undefined;
  return (
    <a class="button honey" href={linkTo('study')} onClick={wakeVoices}>
      {plural(due, { one: '# due to study', other: '# due to study' })}
    </a>
  );
}

/** A table with no seats never ends, so it is offered only until the game itself is played again. */
function extraNote(game: Game): VNode | undefined {
  const since = latestSave(game.id)?.changedAt ?? 0;
  const extra = game.extras?.find(({ id }) => {
    const save = latestSave(id);
    return save?.steps && save.changedAt > since;
  });
  return (
    extra && (
      <p class="tile-note">
        <a href={linkTo(extra.path)}>
          <span>
            <Icon name="play" />
            <span class="unseen">{t`Continue`}</span> {extra.name()}
          </span>
        </a>
      </p>
    )
  );
}

/** Only somebody who has been sent a game needs the code for handing in. */
async function readHandIn(player: string): Promise<{ game: string; note: VNode } | undefined> {
  if (!(await countKeys(under(KINDS.lessons.prefix)))) return undefined;
  const sent = await (await import('../../sending/to-hand-in.ts')).gamesToHandIn(player);
  if (!sent[0]) return undefined;
  const isWaiting = sent.some((game) => game.isWaiting);
  const note = (
    <p class={isWaiting ? 'tile-note waiting' : 'tile-note'}>
      <a href={linkTo('hand-in', sent.length > 1 ? {} : { result: sent[0].result.id })}>
        <span>
          <Icon name="qr" />
          {isWaiting ? t`Hand in` : t`Show again`}
        </span>
      </a>
    </p>
  );
  return { game: sent[0].result.game, note };
}

function companyAt(game: Game): VNode | undefined {
  const save = gameToContinue(game);
  return save && <Company save={save} />;
}

export async function readFacts(player?: Player): Promise<Facts> {
  const id = player?.id ?? '';
  // Fetched ahead, since a device lets sound and speech begin only within the tap.
  if (player?.favourite) void import('./favourite.ts');
  const [tally, best] = await Promise.all([readTally(id), player?.showClock ? readBest(id) : undefined]);
  const [due, handIn] = await Promise.all([readDue(id, tally), readHandIn(id)]);
  const days = daysInARow(tally, dayOf(new Date()));
  const goal = nextGoal(tally, player?.showStars ?? true);
  const about = (game: Game): Facts['games'][string] => ({
    note: handIn?.game === game.id ? handIn.note : extraNote(game),
    company: companyAt(game),
    tick: hasDoneDaily(tally, game.id, dealOfTheDay()) && <Tick />,
  });
  return {
    wakeVoices,
    due,
    best,
    days: days > 1 ? t`${plural(days, { one: '# day', other: '# days' })} in a row` : undefined,
    goal: goal && { picture: <GoalPicture of={goal} />, text: goalText(goal) },
    games: Object.fromEntries(games.map((game) => [game.id, about(game)])),
  };
}
