import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { gameById } from '../../games/index.ts';
import { luckFrom } from '../../games/random.ts';
import { readSteps } from '../../games/steps.ts';
import { dateText, dotted } from '../../language/format.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { groupsIn } from '../../games/sizes.ts';
import { boardOf } from '../../storage/index-keys.ts';
import { readResults } from '../../storage/results.ts';
import { loadFaces } from '../../decks/faces.ts';
import { Page } from '../Page.tsx';
import { seatsOf } from '../people/company.ts';
import { linkTo, type Route } from '../route.ts';
import { ChallengeButton } from '../sending/ChallengeButton.tsx';
import { ShareDeal } from '../links/ShareDeal.tsx';
import { playMoment } from '../start-game.ts';
import { boardText } from './board-names.ts';
import { finalState } from './final-state.ts';

function NoReview(): VNode {
  return (
    <Page title={t`Review`}>
      <div class="message panel">
        <img src={pictureUrl('snail')} alt="" />
        <p role="alert">{t`This result is no longer here, or has no review.`}</p>
        <a class="button honey" href="#/leaderboard">
          {t`Leaderboard`}
        </a>
      </div>
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const [result] = await readResults([query.get('result') ?? '']);
  if (!result) return <NoReview />;
  const { setup } = result;
  const game = gameById(result.game)!;
  const rules = await game.loadRules();
  const [kit, faces] = await Promise.all([game.load(), loadFaces(result, groupsIn(rules, setup))]);
  const state = finalState(kit.rules, result);
  if (!kit.Review || !state) return <NoReview />;
  const saveId = result.id.replace(/-[^-]*$/, '');
  const isEveryoneHere = setup.seats.every(({ bot }, seat) => bot || result.players[seat]);
  const board = boardOf(result);
  return (
    <Page
      key={result.id}
      title={t`Review`}
      tools={
        <p class="soft">
          {dotted(boardText({ board, deckName: result.deck?.name }, kit), dateText(result.finishedAt))}
        </p>
      }
    >
      <kit.Review
        state={state}
        setup={setup}
        seats={seatsOf(result)}
        faces={faces}
        steps={readSteps(result.steps)}
        luck={luckFrom(saveId)}
        onPlayFrom={isEveryoneHere ? (count) => void playMoment(result, count) : undefined}
      />
      <div class="message-buttons">
        <ShareDeal game={game} kit={kit} setup={setup} deck={result.deck} />
        <ChallengeButton play={result} result={result} />
        <a class="button" href={linkTo('leaderboard', { ...board })}>
          {t`Leaderboard`}
        </a>
      </div>
    </Page>
  );
}
