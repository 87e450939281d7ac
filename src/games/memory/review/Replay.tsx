import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon, RoundButton } from '../../../ui/Icon.tsx';
import { cardSteps, stepsBefore } from '../coach/card-steps.ts';
import { costliest } from '../coach/prices.ts';
import { moveName } from './marks.tsx';
import { remarkOn } from './remark-words.ts';
import './replay.css';
import type { Reviewed } from './reviewed.ts';
import { TableThen } from './TableThen.tsx';

/** The move on show, with the way to the next and to playing it again. */
export function Replay(props: Reviewed): VNode {
  const { state, steps, moves, prices, index, show, onPlayFrom } = props;

  function playAgain(): void {
    const pick = costliest(prices?.moves[index]!.picks ?? []) ?? 0;
    onPlayFrom!(stepsBefore(cardSteps(moves, steps)[index]!, pick));
  }

  return (
    <section class="review-replay panel">
      <TableThen {...props} />
      <RoundButton icon="left" label={t`Previous move`} onClick={() => show(index - 1)} />
      {onPlayFrom && !state.setup.open && (
        <button type="button" class="button honey" onClick={playAgain}>
          <Icon name="restart" />{' '}
          {t({ message: 'Try from here', comment: 'A button: play the game again from this move' })}
        </button>
      )}
      <RoundButton icon="right" label={t`Next move`} onClick={() => show(index + 1)} />
      <p role="status">
        <b>{moveName(state, index, moves[index]!)}</b> {remarkOn(props)}
      </p>
    </section>
  );
}
