import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Kit } from '../../../games/kit.ts';
import { loadKits } from '../../../games/load-kits.ts';
import type { Tally } from '../../../rewards/tally.ts';
import { boardPath } from '../../../storage/index-keys.ts';
import { players } from '../../../storage/shelves.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Rewards } from '../../album/Rewards.tsx';
import { Page, Section } from '../../Page.tsx';
import { playerAsked } from '../../people/asked.ts';
import { playerSeat } from '../../people/company.ts';
import { linkTo, replaceRoute, type Route } from '../../route.ts';
import { StudyProgress } from '../../study/StudyProgress.tsx';
import { boardText } from '../board-names.ts';
import { Collections, Memories } from './GameSections.tsx';
import { PersonalBests } from './PersonalBests.tsx';
import { Picker } from '../../../ui/Picker.tsx';
import { PlayerChoice } from '../../people/PlayerChoice.tsx';
import './progress.css';
import { readTally } from '../../../commands/read-tally.ts';
import { Rivals } from './Rivals.tsx';
import { shownTo } from '../shown.ts';
import { Totals } from '../Totals.tsx';
import { useStored } from '../../use-stored.ts';
import { Weeks } from './Weeks.tsx';

interface ProgressProps {
  player: string;
  kits: Record<string, Kit>;
}

function Games({ player, tally, kits }: ProgressProps & { tally: Tally }): VNode {
  const [path, setPath] = useState('');
  const boards = Object.values(tally.boards).sort((one, other) => other.games - one.games);
  const charted = tally.boards[path] ?? boards[0]!;
  return (
    <>
      <Section title={t`Over the weeks`}>
        <Picker
          title={t({ message: 'Board', comment: 'One list of the leaderboard' })}
          value={boardPath(charted.board)}
          onChange={setPath}
          options={boards.map((own) => ({ value: boardPath(own.board), label: boardText(own, kits[own.board.game]!) }))}
        />
        <Weeks trend={charted.trend} shown={shownTo(players.get(player))} />
      </Section>
      <div class="columns">
        <PersonalBests player={player} boards={boards} kits={kits} />
        <Rivals rivals={tally.rivals} />
      </div>
      <Memories tally={tally} kits={kits} />
      <Collections tally={tally} kits={kits} />
    </>
  );
}

function Details({ player, tally, kits }: ProgressProps & { tally: Tally }): VNode {
  const seat = playerSeat(player);
  return (
    <>
      <section class="progress-summary panel">
        <Avatar of={seat} />
        <h2>
          <bdi translate={false}>{seat.name}</bdi>
        </h2>
        <Totals tally={tally} hasWins />
      </section>
      {tally.study && <StudyProgress player={player} />}
      <Rewards player={player} tally={tally} />
      {tally.games > 0 && <Games {...{ player, tally, kits }} />}
    </>
  );
}

function Progress({ player, kits }: ProgressProps): VNode {
  const tally = useStored(() => readTally(player), [player]);
  return (
    <Page
      title={t`Progress`}
      class="progress"
      tools={<PlayerChoice player={player} onChange={(id) => replaceRoute(linkTo('progress', { player: id }))} />}
    >
      {tally?.games === 0 && !tally.study && (
        <>
          <Rewards player={player} tally={tally} />
          <div class="message panel">
            <img src={playerSeat(player).picture} alt="" />
            <p>{t`No games yet. Finish one, and it shows here.`}</p>
            <a class="button honey big" href="#/">
              {t`Choose a game`}
            </a>
          </div>
        </>
      )}
      {tally && (tally.games > 0 || tally.study) && <Details player={player} tally={tally} kits={kits} />}
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  return <Progress player={playerAsked(query)} kits={await loadKits()} />;
}
