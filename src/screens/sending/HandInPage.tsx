import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { dateText } from '../../language/format.ts';
import { gamesToHandIn, type SentGame } from '../../sending/to-hand-in.ts';
import { currentPlayer } from '../../storage/players.ts';
import { Page } from '../Page.tsx';
import { returnTo, type Route } from '../route.ts';
import { useStored } from '../use-stored.ts';
import { HandIn, handInText } from './HandIn.tsx';
import { openHandInDialog } from './HandInDialog.tsx';

function SentRow({ result, isWaiting }: SentGame): VNode {
  const id = useId();
  return (
    <section class="section panel" aria-labelledby={id}>
      <h2 id={id}>
        <bdi translate={false}>{result.deck?.name}</bdi>
      </h2>
      <p class="soft">{dateText(result.finishedAt)}</p>
      <HandIn result={result.id} label={isWaiting ? undefined : t`Show again`} />
    </section>
  );
}

function SentGames(): VNode {
  const player = currentPlayer()?.id ?? '';
  const sent = useStored(() => gamesToHandIn(player), [player]);
  return (
    <div class="columns">
      {sent?.map((game) => (
        <SentRow key={game.result.id} {...game} />
      ))}
      {sent?.length === 0 && <p class="message panel">{t`There is nothing to hand in.`}</p>}
    </div>
  );
}

/** For one sent game that is over or, with none named, for all of the current player's. */
export async function open({ query }: Route): Promise<VNode> {
  const result = query.get('result');
  return (
    <Page title={handInText()}>{result ? await openHandInDialog(result, () => returnTo('#/')) : <SentGames />}</Page>
  );
}
