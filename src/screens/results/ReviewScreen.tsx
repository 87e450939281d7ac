import type { VNode } from 'preact';
import { gameById } from '../../games/index.ts';
import { BadSteps, readSteps, replay } from '../../games/steps.ts';
import { dateText } from '../../language/format.ts';
import { loadTexts } from '../../language/texts.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { readResults } from '../../storage/results.ts';
import { loadFaces } from '../faces.ts';
import { Page } from '../Page.tsx';
import { seatsOf } from '../players/company.ts';
import type { Route } from '../route.ts';
import { ShareDeal } from '../ShareDeal.tsx';
import { t as home } from '../texts/home.ts';
import { t } from '../texts/results.ts';
import { t as table } from '../texts/table.ts';

function NoReview(): VNode {
  return (
    <Page title={table.review}>
      <div class="message panel">
        <img src={pictureUrl('snail')} alt="" />
        <p role="alert">{t.noReview}</p>
        <a class="button honey" href="#/leaderboard">
          {home.leaderboard}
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
  const [kit, faces] = await Promise.all([game.load(), loadFaces(result.faces)]);
  await loadTexts();
  let state: unknown;
  try {
    state = replay(kit.rules, setup, readSteps(result.steps));
  } catch (cause) {
    if (!(cause instanceof BadSteps)) throw cause;
  }
  if (!kit.Review || !state || !kit.rules.outcome(state)) return <NoReview />;
  return (
    <Page
      key={result.id}
      title={table.review}
      tools={<p class="soft">{[game.name(), kit.sizeName(setup.size), dateText(result.finishedAt)].join(' · ')}</p>}
    >
      <kit.Review state={state} setup={setup} seats={seatsOf(result)} faces={faces} />
      <div class="message-buttons">
        <ShareDeal game={game} kit={kit} setup={setup} />
        <a class="button" href="#/leaderboard">
          {home.leaderboard}
        </a>
      </div>
    </Page>
  );
}
