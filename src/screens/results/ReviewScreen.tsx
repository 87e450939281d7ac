import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { gameById } from '../../games/index.ts';
import { BadSteps, readSteps, replay } from '../../games/steps.ts';
import { dateText } from '../../language/format.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { readResults } from '../../storage/results.ts';
import { loadFaces } from '../faces.ts';
import { Page } from '../Page.tsx';
import { seatsOf } from '../players/company.ts';
import type { Route } from '../route.ts';
import { ShareDeal } from '../ShareDeal.tsx';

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
  const [kit, faces] = await Promise.all([game.load(), loadFaces(result.faces)]);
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
      title={t`Review`}
      tools={<p class="soft">{[game.name(), kit.sizeName(setup.size), dateText(result.finishedAt)].join(' · ')}</p>}
    >
      <kit.Review state={state} setup={setup} seats={seatsOf(result)} faces={faces} />
      <div class="message-buttons">
        <ShareDeal game={game} kit={kit} setup={setup} />
        <a class="button" href="#/leaderboard">
          {t`Leaderboard`}
        </a>
      </div>
    </Page>
  );
}
